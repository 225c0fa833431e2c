// The ways into the bot and the beam solvers. solvers.hpp defines them.
#pragma once

#include <cellfall/search/beam_options.hpp>
#include <cellfall/search/detail/running_search.hpp>
#include <cellfall/tetris/bot_options.hpp>
#include <cellfall/tetris/detail/rules/need_definitions.hpp>
#include <cellfall/tetris/drop.hpp>
#include <cellfall/tetris/objective.hpp>
#include <cellfall/tetris/scored_script.hpp>
#include <cellfall/tetris/situation.hpp>

#include <concepts>
#include <memory>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <std::regular Move>
class script_search : public search::detail::running_search {
public:
    [[nodiscard]] virtual int width() const noexcept = 0;
    [[nodiscard]] virtual scored_script<Move> best() const = 0;
};

template <const rules& Rules, backend Backend>
class running_bot : public search::detail::running_search {
public:
    virtual void think_about(const basic_situation<Rules, Backend>& seen) = 0;
    [[nodiscard]] virtual std::vector<ranked_move> moves() const = 0;
};

template <const rules& Rules, backend Backend>
struct drop_beam {
    static std::unique_ptr<script_search<drop>> start(const basic_field<Rules, Backend>& well, std::vector<piece> queue,
                                                      objective goal, const search::beam_options& options);
};

template <const rules& Rules, backend Backend>
struct placement_beam {
    static std::unique_ptr<script_search<placement>> start(const basic_situation<Rules, Backend>& seen, objective goal,
                                                           const search::beam_options& options);
    static std::unique_ptr<running_bot<Rules, Backend>>
    start_bot(const bot_options& options, stack_evaluation<Rules.width, Rules.height, Backend> own);
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
