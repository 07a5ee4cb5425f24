#pragma once

#include "base/strings.hpp"
#include "games/catalogue.hpp"
#include "session/session.hpp"
#include "store/builtin.hpp"
#include "support/fixtures.hpp"

namespace retroscena::test {

/// A session in a folder of its own, brought to a state by commands.
struct Scripted {
    explicit Scripted(std::string_view script = "") { run(script); }

    /// One command to a line; none may be refused.
    void run(std::string_view script) {
        for (const std::string_view line : lines_of(script)) {
            must(session.run(must(parse_command(line))));
        }
    }

    [[nodiscard]] Place here() const { return session.active().here(); }

    static const Library& library() {
        static const Library builtin = must(load_builtin_library(Language::english));
        return builtin;
    }

    TempDir folder;
    Texts words = texts();
    Session session{words, {.catalogue = catalogue(), .library = library(), .data_dir = folder.path(), .seed = 1}};
};

} // namespace retroscena::test
