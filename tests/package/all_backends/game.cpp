// Says which copy runs: before `main`, in it, and after it.
#include "rules.hpp"

#include <iostream>
#include <stdexcept>
#include <string>

inline const std::string copy_name =
    std::string(cellfall::default_backend::name) + (CELLFALL_DETAIL_BMI2 ? " with bit extract" : "");

namespace {

struct announcer {
    announcer() { std::cout << "starts on " << copy_name << '\n'; }
    announcer(const announcer&) = delete;
    announcer& operator=(const announcer&) = delete;
    ~announcer() { std::cout << "ends on " << copy_name << '\n'; }
} const announced;

} // namespace

int main() {
    try {
        return count_cells(board());
    } catch (const std::invalid_argument&) {
        std::cout << "plays on " << copy_name << ": " << count_cells(board::rectangle({2, 30}, 3, 3)) << " cells, "
                  << sum_below(1000) << '\n';
    }
    return constants_keep_their_zeros([](limbs all) { return all.d; }) ? 0 : 1;
}
