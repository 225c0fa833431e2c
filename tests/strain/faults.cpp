// Stands in for operator new, and comes between the standard library and pthread_create.
#include "strain/faults.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <new>

#include <dlfcn.h>
#include <pthread.h>

// NOLINTBEGIN(cppcoreguidelines-no-malloc, cppcoreguidelines-owning-memory, readability-inconsistent-*)
namespace faults {

void* allocate(std::size_t size, std::align_val_t alignment = std::align_val_t{alignof(std::max_align_t)}) {
    void* block = nullptr;
    if (allocation.blows() ||
        posix_memalign(&block, std::max(static_cast<std::size_t>(alignment), sizeof block), size) != 0)
        throw std::bad_alloc();
    ++blocks_held;
    return block;
}

void release(void* block) noexcept {
    blocks_held -= block != nullptr ? 1 : 0;
    std::free(block);
}

struct thread_task {
    void* (*body)(void*);
    void* argument;
};

void* run_counted(void* given) {
    const thread_task task = *static_cast<thread_task*>(given);
    std::free(given);
    void* const outcome = task.body(task.argument);
    --threads_running;
    return outcome;
}

} // namespace faults

void* operator new(std::size_t size) { return faults::allocate(size); }
void* operator new(std::size_t size, std::align_val_t alignment) { return faults::allocate(size, alignment); }
void operator delete(void* block) noexcept { faults::release(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { faults::release(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { faults::release(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    faults::release(block);
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    try {
        return faults::allocate(size);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*body)(void*),
                              void* argument) noexcept {
    static const auto real = reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, "pthread_create"));
    if (faults::thread_start.blows()) return EAGAIN;
    ++faults::threads_running;
    auto* const task = static_cast<faults::thread_task*>(std::malloc(sizeof(faults::thread_task)));
    *task = {body, argument};
    return real(thread, attributes, faults::run_counted, task);
}
// NOLINTEND(cppcoreguidelines-no-malloc, cppcoreguidelines-owning-memory, readability-inconsistent-*)
