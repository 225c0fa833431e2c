// A search whose type is hidden, so that its users need not compile it.
#pragma once

#include <cellfall/search/budget.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

class running_search {
public:
    running_search() = default;
    running_search(const running_search&) = delete;
    running_search& operator=(const running_search&) = delete;
    virtual ~running_search() = default;

    virtual void advance(budget limit) = 0;
    [[nodiscard]] virtual bool finished() const noexcept = 0;
    [[nodiscard]] virtual std::uint64_t nodes() const noexcept = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
