// The way into the exhaustive solver. solver.hpp defines it.
#pragma once

#include <cellfall/search/detail/running_search.hpp>
#include <cellfall/tetris/detail/rules/need_definitions.hpp>
#include <cellfall/tetris/exhaustive_record.hpp>
#include <cellfall/tetris/field.hpp>

#include <functional>
#include <memory>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

class record_search : public search::detail::running_search {
public:
    virtual void on_record(std::function<void(const exhaustive_record&)> callback) = 0;
    [[nodiscard]] virtual const exhaustive_record& best() const noexcept = 0;
};

template <const rules& Rules, backend Backend>
struct exhaustive {
    static std::unique_ptr<record_search> start(const basic_field<Rules, Backend>& well, std::span<const piece> queue,
                                                int threads);
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
