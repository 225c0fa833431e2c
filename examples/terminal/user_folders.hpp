// Where this platform keeps a user's settings and data. The folders may not exist yet.
#pragma once

#include <filesystem>
#include <optional>

namespace terminal {

/// Each is ours alone, and is nothing for a user with no home.
[[nodiscard]] std::optional<std::filesystem::path> config_folder();
[[nodiscard]] std::optional<std::filesystem::path> data_folder();

} // namespace terminal
