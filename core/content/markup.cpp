// What programs leave in a text: HTML, Anki's own notation, invisible characters and twice-encoded accents.
#include "base/letters.hpp"
#include "content/cell_text.hpp"
#include "content/decode.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace retroscena {
namespace {

/// The first `length` bytes of some text stand for `text`. A length of 0 means that they are not markup.
struct Replacement {
    std::size_t length = 0;
    std::string text;
};

/// Only the tags that editors write, so that "a <b" and "<none>" stay as they are.
Replacement tag_at(std::string_view text) {
    const std::size_t end = text.find_first_of("<>", 1);
    if (end == not_found || text[end] != '>') {
        return {};
    }
    std::string_view name = text.substr(1, end - 1);
    name.remove_prefix(name.starts_with('/') ? 1 : 0);
    name = name.substr(0, name.find_first_of(" /"));
    if (is_among(name, " BR DIV P LI UL OL HR TR TD TABLE H1 H2 H3 ")) {
        return {end + 1, " "};
    }
    return {is_among(name, " B I U S A EM STRONG SPAN FONT SUB SUP IMG SMALL BIG MARK CODE ") ? end + 1 : 0, ""};
}

char32_t entity_named(std::string_view name) {
    struct Entity {
        std::string_view name;
        char32_t point;
    };
    constexpr std::array<Entity, 28> entities{{
        {"nbsp", ' '},    {"amp", '&'},     {"lt", '<'},      {"gt", '>'},      {"quot", '"'},    {"apos", '\''},
        {"rsquo", U'’'},  {"lsquo", U'‘'},  {"agrave", U'à'}, {"egrave", U'è'}, {"eacute", U'é'}, {"igrave", U'ì'},
        {"ograve", U'ò'}, {"ugrave", U'ù'}, {"Agrave", U'À'}, {"Egrave", U'È'}, {"Eacute", U'É'}, {"Igrave", U'Ì'},
        {"Ograve", U'Ò'}, {"Ugrave", U'Ù'}, {"auml", U'ä'},   {"ouml", U'ö'},   {"uuml", U'ü'},   {"szlig", U'ß'},
        {"ccedil", U'ç'}, {"ntilde", U'ñ'}, {"ndash", U'–'},  {"hellip", U'…'},
    }};
    if (name.starts_with('#')) {
        const bool hex = name.starts_with("#x") || name.starts_with("#X");
        std::uint32_t point = 0;
        std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), point, hex ? 16 : 10);
        return point;
    }
    const auto* entity = std::ranges::find(entities, name, &Entity::name);
    return entity == entities.end() ? 0 : entity->point;
}

Replacement entity_at(std::string_view text) {
    const std::size_t end = text.substr(0, 10).find(';');
    const char32_t point = end == not_found ? 0 : entity_named(text.substr(1, end - 1));
    return point == 0 ? Replacement{} : Replacement{end + 1, utf8_of(point)};
}

/// "[sound:cane.mp3]" and "{{c1::cane::hint}}".
Replacement anki_notation_at(std::string_view whole) {
    const std::string_view text = whole.substr(0, 300);
    if (text.starts_with("[sound:")) {
        return {text.find(']') + 1, ""};
    }
    if (!text.starts_with("{{c") || text.find("::") > 5 || text.find("}}") == not_found) {
        return {};
    }
    const std::string_view inside = text.substr(text.find("::") + 2);
    return {text.find("}}") + 2, std::string(inside.substr(0, std::min(inside.find("::"), inside.find("}}"))))};
}

/// What comes along with text copied from a web page or a PDF.
Replacement typography_at(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 13> forms{{
        {"\u00AD", ""},
        {"\u200B", ""},
        {"\u200E", ""},
        {"\u200F", ""},
        {"\u2060", ""},
        {"\uFEFF", ""},
        {"\u2010", "-"},
        {"\u2011", "-"},
        {"ﬀ", "ff"},
        {"ﬁ", "fi"},
        {"ﬂ", "fl"},
        {"ﬃ", "ffi"},
        {"ﬄ", "ffl"},
    }};
    for (const auto& [form, meant] : forms) {
        if (text.starts_with(form)) {
            return {form.size(), std::string(meant)};
        }
    }
    return {};
}

Replacement markup_at(std::string_view text) {
    switch (text[0]) {
    case '<': return tag_at(text);
    case '&': return entity_at(text);
    case '[':
    case '{': return anki_notation_at(text);
    case '\xC2':
    case '\xE2':
    case '\xEF': return typography_at(text);
    default: return {};
    }
}

} // namespace

std::string without_markup(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        if (const Replacement found = markup_at(text); found.length > 0) {
            clean += found.text;
            text.remove_prefix(found.length);
        } else {
            clean += text[0];
            text.remove_prefix(1);
        }
    }
    return on_one_line(clean);
}

bool mend_double_encoding(std::string& text) {
    const std::size_t size = text.size();
    if (text.find("Ã") != not_found) {
        // No language writes Ã before one of the symbols from U+00A0 to U+00BF, whose second byte is the lost one.
        replace_all(text, "\xC3\x83\xC2", "\xC3");
        replace_all(text, "Ã€", "À");
        replace_all(text, "Ãˆ", "È");
        replace_all(text, "Ã‰", "É");
        replace_all(text, "ÃŒ", "Ì");
        replace_all(text, "Ã™", "Ù");
    }
    replace_all(text, "â€™", "’");
    replace_all(text, "ï»¿", "");
    return text.size() != size;
}

} // namespace retroscena
