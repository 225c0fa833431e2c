// For reading and writing: fields, queues, patterns, scripts, kicks, recordings, fumen and 16-bit rows.
#pragma once

#include <cellfall/tetris/built_in.hpp>
#include <cellfall/tetris/drop_script.hpp>
#include <cellfall/tetris/fumen.hpp>
#include <cellfall/tetris/kick_file.hpp>
#include <cellfall/tetris/packed.hpp>
#include <cellfall/tetris/painted_field.hpp>
#include <cellfall/tetris/placement_script.hpp>
#include <cellfall/tetris/queue.hpp>
#include <cellfall/tetris/queue_pattern.hpp>
#include <cellfall/tetris/recording_text.hpp>
