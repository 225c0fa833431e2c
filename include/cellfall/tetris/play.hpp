// For writing a game: rule sets, fields, keys and ticks, settings, and recordings.
#pragma once

#include <cellfall/tetris/built_in.hpp>
#include <cellfall/tetris/check.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/packed.hpp>
#include <cellfall/tetris/queue.hpp>
#include <cellfall/tetris/recording.hpp>
#include <cellfall/tetris/situation.hpp>
