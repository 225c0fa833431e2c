// The rules of Match-3 and tap-to-clear games, with their events. JSON, players and the solver are separate includes.
#pragma once

#include <cellfall/core.hpp>
#include <cellfall/match3/check.hpp>
#include <cellfall/match3/extensions.hpp>
#include <cellfall/match3/game.hpp>
#include <cellfall/match3/level.hpp>
#include <cellfall/match3/names.hpp>
#include <cellfall/match3/recorder.hpp>
#include <cellfall/match3/script.hpp>
#include <cellfall/match3/timeline.hpp>
