// The XDG base directories, with Application Support as their default on macOS.
#include "terminal/user_folders.hpp"

#include <cstdlib>

namespace terminal {
namespace {

/// A relative path counts as none.
std::optional<std::filesystem::path> path_in(const char* variable) {
    const char* const value = std::getenv(variable);
    if (value == nullptr || *value != '/') return std::nullopt;
    return value;
}

std::optional<std::filesystem::path> user_folder(const char* variable, const char* under_home) {
#ifdef __APPLE__
    under_home = "Library/Application Support";
#endif
    if (const auto chosen = path_in(variable)) return *chosen / "cellfall";
    if (const auto home = path_in("HOME")) return *home / under_home / "cellfall";
    return std::nullopt;
}

} // namespace

std::optional<std::filesystem::path> config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }
std::optional<std::filesystem::path> data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

} // namespace terminal
