// Checks a level, and works out its compiled_level.
#pragma once

#include <cellfall/match3/detail/level/compiled_level.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

CELLFALL_COLD inline result<> check_functions(compiled_level& made) {
    result<> valid;
    const auto need = [&](std::string_view kind, std::string_view name, bool missing) {
        if (valid && missing) valid = error{"extensions", join(kind, quote(name), " has no function")};
    };
    for (const fill_strategy& each : made.known.fills) need("the fill ", each.name, !each.tick);
    for (const match_detector& each : made.known.detectors) need("the detector ", each.name, !each.find);
    for (const custom_goal& each : made.known.goals) need("the goal ", each.name, !each.progress);
    return valid;
}

CELLFALL_COLD inline result<> prepare_blockers(compiled_level& made) {
    if (std::ssize(made.source.blockers) > max_blockers - first_own_blocker)
        return error{"blockers", join("a level has at most ", max_blockers - first_own_blocker, " of its own")};
    for (const blocker_grid& each : made.source.blockers) {
        const int found = index_of(made.known.blockers, each.name);
        if (found < 0) return error{"blockers", not_one_of(each.name, made.known.blockers)};
        if (index_of(made.blockers, each.name) >= 0)
            return error{"blockers", join("there are two named ", quote(each.name))};
        const blocker& own = made.known.blockers[static_cast<std::size_t>(found)];
        if (own.falls && own.place != blocker_place::in_place)
            return error{"blockers", join(quote(own.name), " falls, so it must lie in place of the item")};
        made.blocker_memory[static_cast<int>(made.blockers.size())] = made.reserve(own.memory);
        made.acts_at_turn_end = made.acts_at_turn_end || own.at_turn_end;
        made.blockers.push_back(own);
    }
    return {};
}

CELLFALL_COLD inline result<> prepare_board(compiled_level& made) {
    result<board> laid = lay_out(made.source, made.blockers);
    if (!laid) return laid.error();
    made.layout = *std::move(laid);
    made.view = {made.layout.width(), made.layout.height(), made.source.gravity};
    for (int column = 0; column < made.view.columns(); ++column) {
        const std::size_t before = made.order.size();
        for (int height = 0; height < made.view.depth(); ++height) {
            const point at = made.view.to_level({height, column});
            if (made.layout[at].hole) continue;
            made.exits.set(at, made.order.size() == before);
            made.generators.set(at, height == made.view.depth() - 1);
            made.order.push_back(at);
        }
    }
    result<> read = read_cells(made.layout, "generators", made.source.generators, "G._#", [&](point at, char c) {
        made.generators.set(at, c == 'G');
        return c == 'G' && made.layout[at].hole ? "the grid has a hole here" : nullptr;
    });
    if (!read) return read;
    const auto chosen = made.source.generators.empty() ? std::nullopt : std::optional(made.generators);
    result<flow_map> flow = flow_map::of(made.source, made.layout, made.view, chosen);
    if (!flow) return flow.error();
    made.flow = *std::move(flow);
    return {};
}

CELLFALL_COLD inline result<> prepare_colors(compiled_level& made) {
    const level& source = made.source;
    made.colors = source.colors.value_or(5);
    if (result<> fits = check_range("colors", made.colors, 2, max_colors); !fits) return fits;
    for (const point at : made.order) {
        const int color = made.layout[at].item.value_or(undecided).color;
        if (source.colors && color >= made.colors) {
            return error{
                place_in("grid", made.layout.height(), at),
                join("has colour ", color, ", but with ", made.colors, " colours they are 0 to ", made.colors - 1)};
        }
        made.colors = std::max(made.colors, color + 1);
    }
    if (!source.weights.empty() && std::ssize(source.weights) != made.colors) {
        return error{"weights", join("there are ", source.weights.size(), " for ", made.colors, " colours")};
    }
    for (int color = 0; const int weight : source.weights) {
        if (result<> fits = check_range(join("weights, colour ", color++), weight, 0, 1'000'000); !fits) return fits;
        made.total_weight += weight;
    }
    if (!source.weights.empty() && made.total_weight == 0) return error{"weights", "are all 0"};
    for (int number = 1; const int color : source.spawns) {
        if (result<> fits = check_range(join("spawns, colour ", number++), color, 0, made.colors - 1); !fits)
            return fits;
    }
    return {};
}

CELLFALL_COLD inline result<> prepare_goal(compiled_level& made, const goal& wanted) {
    goal_plan plan{.count = wanted.count};
    if (plan.subject = index_of(made.known.goals, wanted.type); plan.subject >= 0) {
        plan.kind = goal_kind::custom;
        plan.memory = made.reserve(made.known.goals[static_cast<std::size_t>(plan.subject)].memory);
    } else if (plan.subject = index_of(made.blockers, wanted.type); plan.subject >= 0) {
        plan.kind = goal_kind::blocker;
        if (wanted.count != 0) return error{"count", "is not for this goal, which is to clear them all"};
    } else if (const int built_in = index_of(goal_names, wanted.type); built_in >= 0) {
        plan.kind = static_cast<goal_kind>(built_in);
        plan.subject = plan.kind == goal_kind::run ? wanted.length : wanted.color;
    } else {
        return error{"type", not_one_of(wanted.type, goal_names, made.blockers, made.known.goals)};
    }
    if (plan.kind != goal_kind::custom) {
        if (plan.kind != goal_kind::color && wanted.color != 0) return error{"color", "is not for this goal"};
        if (plan.kind != goal_kind::run && wanted.length != 0) return error{"length", "is not for this goal"};
        if (plan.kind == goal_kind::run && wanted.length == 0) return error{"length", "is missing or 0: say how long"};
    }
    if (plan.kind >= goal_kind::run && plan.count == 0) plan.count = 1;
    made.goals.push_back(plan);
    if (plan.count == 0) return error{"count", "is missing or 0: say how many"};
    result<> fits = check_range("count", plan.count, 1, max_count);
    if (fits && plan.kind == goal_kind::color) fits = check_range("color", plan.subject, 0, made.colors - 1);
    if (fits && plan.kind == goal_kind::run) fits = check_range("length", plan.subject, 2, max_side);
    return fits;
}

CELLFALL_COLD inline result<> prepare_rules(compiled_level& made) {
    const level& source = made.source;
    const result<fill_id> fill = made.find_fill(source.fill);
    if (!fill) return fill.error();
    made.fill = *fill;
    int fill_memory = 0;
    for (const fill_strategy& each : made.known.fills) fill_memory = std::max(fill_memory, each.memory);
    made.fill_memory = made.reserve(fill_memory);
    for (const std::string& name : source.detectors) {
        made.detectors.push_back(index_of(made.known.detectors, name));
        if (made.detectors.back() < 0) return error{"detectors", not_one_of(name, made.known.detectors)};
    }
    if (source.goals.size() > max_goals) return error{"goals", join("a level has at most ", max_goals)};
    for (const goal& wanted : source.goals) {
        const std::string place = join("goals, goal ", made.goals.size() + 1);
        if (const result<> planned = prepare_goal(made, wanted); !planned) return planned.error().within(place);
    }
    if (result<> fits = check_range("moves", source.moves.value_or(1), 1, max_count); !fits) return fits;
    return check_range("min_group", source.min_group, 1, max_side * max_side);
}

CELLFALL_COLD inline result<std::shared_ptr<const compiled_level>> prepare(const level& source,
                                                                           const extensions& known) {
    const auto made = std::make_shared<compiled_level>();
    made->source = source;
    made->known = known;
    for (const auto stage : {check_functions, prepare_blockers, prepare_board, prepare_colors, prepare_rules}) {
        if (const result<> done = stage(*made); !done) return done.error();
    }
    return std::shared_ptr<const compiled_level>(made);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
