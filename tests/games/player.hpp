#pragma once

#include "engine/interpreter.hpp"
#include "games/catalogue.hpp"
#include "store/builtin.hpp"
#include "support/fixtures.hpp"

namespace retroscena::test {

inline const Library& library() {
    static const Library built_in = must(load_builtin_library(Language::english));
    return built_in;
}

/// A workbench with every game, used through lines of the command language. Its files are in memory.
struct Player {
    Workbench bench{catalogue(), library(), 1};
    std::map<std::string, std::string> files;

    Result<Reply> attempt(const Command& command) {
        const FileAccess memory{.read = [this](const std::string& path) -> Result<std::string> {
                                    return files.contains(path) ? Result<std::string>(files[path])
                                                                : refuse("file.missing");
                                },
                                .write = [this](const std::string& path, const std::string& text) -> Result<void> {
                                    files[path] = text;
                                    return {};
                                }};
        return interpret(bench, command, {.texts = texts(), .files = &memory});
    }

    Result<Reply> attempt(std::string_view line) {
        return parse_command(line).and_then([&](const Command& command) { return attempt(command); });
    }

    Reply run(std::string_view line) { return must(attempt(line)); }
    [[nodiscard]] const Table& table() const { return *must(bench.active()); }
    [[nodiscard]] View view() const { return table().view(Viewer::terminal); }
};

} // namespace retroscena::test
