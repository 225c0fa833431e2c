// The rule sets under test, whose placement kernels the *_kernels.cpp files compile for all the tests.
#pragma once

#include "tetris/plain_field.hpp"

namespace testing {

inline constexpr rules no_spins = guideline.with_spins(spin_rule::none);
inline constexpr rules plus_all_spin = guideline.with_rotation(srs_plus).with_half_turns().with_spins(spin_rule::all);
inline constexpr rules kickless = guideline.with_rotation(no_kicks);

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
inline constexpr rules plus_kicks = no_spins.with_rotation(srs_plus);
inline constexpr rules half_turns = no_spins.with_half_turns();

} // namespace testing

// `how` is `template` to compile both kernels, or `extern template` to leave that to another file.
#define KERNELS(how, ruleset, backend)                                                                                 \
    how struct cellfall::tetris::detail::single_movegen<ruleset, backend>;                                             \
    how struct cellfall::tetris::detail::batch_movegen<ruleset, backend>

#define VARIANT_KERNELS(how, backend)                                                                                  \
    KERNELS(how, testing::no_spins, backend);                                                                          \
    KERNELS(how, testing::plus_all_spin, backend);                                                                     \
    KERNELS(how, testing::kickless, backend)

#define DEFAULT_BACKEND_KERNELS(how)                                                                                   \
    VARIANT_KERNELS(how, cellfall::default_backend);                                                                   \
    KERNELS(how, testing::plus_kicks, cellfall::default_backend);                                                      \
    KERNELS(how, testing::half_turns, cellfall::default_backend);                                                      \
    KERNELS(how, testing::buried, cellfall::default_backend);                                                          \
    KERNELS(how, testing::cramped, cellfall::default_backend);                                                         \
    KERNELS(how, testing::wide_kicks, cellfall::default_backend);                                                      \
    KERNELS(how, testing::odd_pieces, cellfall::default_backend);                                                      \
    how struct cellfall::tetris::detail::single_movegen<cellfall::tetris::detail::without_spins<testing::kickless>,    \
                                                        cellfall::default_backend>

#define BACKEND_KERNELS(how, backend)                                                                                  \
    KERNELS(how, cellfall::tetris::guideline, backend);                                                                \
    VARIANT_KERNELS(how, backend)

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
