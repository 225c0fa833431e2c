// The rule sets under test, whose placement kernels the *_kernels.cpp files compile for all the tests.
#pragma once

#include "tetris/plain_field.hpp"

namespace testing {

inline constexpr rules no_spins = guideline.with_spins(spin_rule::none);
inline constexpr rules compiled_league = league.with_compiled_kicks();

inline constexpr turn_kicks wild_kicks{.clockwise = {{0, 0}, {-1, 0}, {1, 2}, {0, -3, true}},
                                       .counterclockwise = {{0, 0}, {2, -1}, {0, 3}},
                                       .half = {{0, 1}, {-2, -2}}};

inline constexpr rules wide_kicks{.width = 12,
                                  .height = 30,
                                  .visible_height = 22,
                                  .pieces = pentominoes,
                                  .rotation =
                                      rotation_system(kick_table{{wild_kicks, wild_kicks, wild_kicks, wild_kicks}}),
                                  .half_turns = true,
                                  .spins = spin_rule::all};

/// The piece spawns at the very top, in a field with no room above.
inline constexpr rules cramped{
    .width = 10, .height = 12, .pieces = tetrominoes, .spawn = {4, 10}, .rotation = srs, .spins = spin_rule::t};
/// Rows that fill their limbs, and pieces of one, two and three orientations that are not turns of each other.
inline constexpr rules odd_pieces{.width = 16,
                                  .height = 20,
                                  .visible_height = 12,
                                  .pieces = {piece_definition::drawn('T', {".#./#@#", "#./@#/#.", "#@#"}),
                                             piece_definition::drawn('D', {"@#", "#/@"}),
                                             piece_definition::drawn('U', {"#.#/#@#"})},
                                  .rotation = wide_kicks.rotation,
                                  .half_turns = true,
                                  .spins = spin_rule::all};

/// The piece often spawns in a cave.
inline constexpr rules buried = guideline.with_spawn({4, 5});

} // namespace testing

// `how` is `template` to compile both kernels, or `extern template` to leave that to another file.
#define KERNELS(how, ruleset, backend)                                                                                 \
    how struct cellfall::tetris::detail::single_movegen<ruleset, backend>;                                             \
    how struct cellfall::tetris::detail::batch_movegen<ruleset, backend>

#define TABLE_KERNEL(how, ruleset, backend)                                                                            \
    how struct cellfall::tetris::detail::table_movegen<(ruleset).width, (ruleset).height, backend>

#define DEFAULT_BACKEND_KERNELS(how)                                                                                   \
    KERNELS(how, testing::no_spins, cellfall::default_backend);                                                        \
    KERNELS(how, testing::compiled_league, cellfall::default_backend);                                                 \
    KERNELS(how, testing::buried, cellfall::default_backend);                                                          \
    KERNELS(how, testing::cramped, cellfall::default_backend);                                                         \
    KERNELS(how, testing::wide_kicks, cellfall::default_backend);                                                      \
    KERNELS(how, testing::odd_pieces, cellfall::default_backend);                                                      \
    TABLE_KERNEL(how, testing::cramped, cellfall::default_backend);                                                    \
    TABLE_KERNEL(how, testing::wide_kicks, cellfall::default_backend);                                                 \
    TABLE_KERNEL(how, testing::odd_pieces, cellfall::default_backend)

#define BACKEND_KERNELS(how, backend)                                                                                  \
    KERNELS(how, cellfall::tetris::guideline, backend);                                                                \
    KERNELS(how, testing::compiled_league, backend);                                                                   \
    TABLE_KERNEL(how, cellfall::tetris::guideline, backend)

// The rest of EVERY_BACKEND.
#if CELLFALL_DETAIL_XSIMD && XSIMD_WITH_AVX2
#define NARROWER_BACKEND_KERNELS(how)                                                                                  \
    BACKEND_KERNELS(how, cellfall::default_backend::narrower);                                                         \
    BACKEND_KERNELS(how, cellfall::scalar)
#elif CELLFALL_DETAIL_XSIMD && (XSIMD_WITH_SSE2 || XSIMD_WITH_NEON64)
#define NARROWER_BACKEND_KERNELS(how) BACKEND_KERNELS(how, cellfall::scalar)
#else
#define NARROWER_BACKEND_KERNELS(how) static_assert(cellfall::default_backend::bits == cellfall::scalar::bits)
#endif

DEFAULT_BACKEND_KERNELS(extern template);
NARROWER_BACKEND_KERNELS(extern template);
