// The core: bitboards on any SIMD width, the random generator, and results.
#pragma once

#include <cellfall/core/backend.hpp>
#include <cellfall/core/bit_planes.hpp>
#include <cellfall/core/bitboard.hpp>
#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/core/bitboard_text.hpp>
#include <cellfall/core/bits.hpp>
#include <cellfall/core/fixed_vector.hpp>
#include <cellfall/core/interleaved_bitboard.hpp>
#include <cellfall/core/lanes.hpp>
#include <cellfall/core/point.hpp>
#include <cellfall/core/random.hpp>
#include <cellfall/core/regions.hpp>
#include <cellfall/core/result.hpp>
#include <cellfall/core/stamp.hpp>
#include <cellfall/core/wide_word.hpp>
