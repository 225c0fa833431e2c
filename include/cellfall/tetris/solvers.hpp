// For using our searches: the bot, the beam, exhaustive and perfect-clear solvers, and the one-piece controllers.
#pragma once

#include <cellfall/tetris/beam_solver.hpp>
#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/bot_tuner.hpp>
#include <cellfall/tetris/built_in.hpp>
#include <cellfall/tetris/controller.hpp>
#include <cellfall/tetris/cover.hpp>
#include <cellfall/tetris/evaluation.hpp>
#include <cellfall/tetris/exhaustive.hpp>
#include <cellfall/tetris/perfect_clear.hpp>
#include <cellfall/tetris/versus.hpp>
#include <cellfall/tetris/weights_file.hpp>
