#include "content/poem_file.hpp"

#include "base/letters.hpp"
#include "base/strings.hpp"
#include "content/document.hpp"

#include <algorithm>

namespace retroscena {
namespace {

constexpr DocumentFormat poem_format{.name = "retroscena-poem", .version = 1};

bool has_no_text(const std::string& text) {
    return trimmed(text).empty();
}

Result<Poem> playable(Poem poem) {
    if (has_no_text(poem.name)) {
        return refuse("document.empty", "name");
    }
    if (std::ranges::all_of(poem.lines, has_no_text)) {
        return refuse("document.empty", "lines");
    }
    return poem;
}

} // namespace

Result<Poem> parse_poem(std::string_view bytes) {
    auto document = Document::parse(bytes, poem_format);
    if (!document) {
        return pass_on(document);
    }
    const std::string language = document->text("language", "");
    Poem poem{.name = document->text("name"),
              .title = document->text("title", ""),
              .author = document->text("author", ""),
              .lines = document->texts("lines"),
              .language = language_from(language),
              .front = document->flag("front", true),
              .back = document->flag("back", true)};
    if (!language.empty() && !poem.language) {
        return refuse("poem_file.language", excerpt(language));
    }
    return document->check().and_then([&] { return playable(std::move(poem)); });
}

std::string print_poem(const Poem& poem) {
    const DocumentValue language = poem.language ? std::string(code_of(*poem.language)) : DocumentValue{};
    return print_document(poem_format, {{"name", poem.name},
                                        {"title", poem.title},
                                        {"author", poem.author},
                                        {"language", language},
                                        {"front", poem.front},
                                        {"back", poem.back},
                                        {"lines", poem.lines}});
}

} // namespace retroscena
