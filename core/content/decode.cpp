#include "content/decode.hpp"

#include "base/letters.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace retroscena {
namespace {

enum class ByteOrder { little, big };

/// UTF-16 without a mark shows itself by the zero half of each Latin letter, space and line end.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) {
        return ByteOrder::little;
    }
    if (bytes.starts_with("\xFE\xFF")) {
        return ByteOrder::big;
    }
    const std::string_view start = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < start.size(); ++i) {
        zeros[i % 2] += start[i] == '\0' ? 1 : 0;
    }
    const auto [few, many] = std::minmax(zeros[0], zeros[1]);
    if (bytes.size() % 2 != 0 || many * 32 <= start.size() || few * 8 > many) {
        return std::nullopt;
    }
    return zeros[1] > zeros[0] ? ByteOrder::little : ByteOrder::big;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
    const std::size_t high = order == ByteOrder::little ? 1 : 0;
    const auto unit = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + high]) << 8 | static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t point = unit(at);
        if (point >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            point = 0x10000 + ((point & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        text += utf8_of(point);
    }
    return text;
}

void append_windows_1252(std::string& text, std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        text += utf8_of(byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
}

/// Line by line, since a list that grew on two computers may hold both encodings.
std::string from_bytes(std::string_view bytes) {
    if (is_utf8(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1);
        if (is_utf8(line)) {
            text += line;
        } else {
            append_windows_1252(text, line);
        }
        bytes.remove_prefix(line.size());
    }
    return text;
}

/// A stray control character is a slip; a zero, or one in every fifty bytes, is not text.
bool looks_binary(std::string_view text) {
    const auto controls =
        std::ranges::count_if(text, [](char c) { return c >= 0 && c < ' ' && (c < '\t' || c > '\r'); });
    return text.find('\0') != std::string_view::npos || (controls > 1 && controls * 50 > std::ssize(text));
}

} // namespace

Result<std::string> decode_text(std::string_view bytes) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    const auto order = utf16_order(bytes);
    while (bytes.starts_with(mark)) {
        bytes.remove_prefix(mark.size());
    }
    std::string text = order ? from_utf16(bytes, *order) : from_bytes(bytes);
    if (text.starts_with(mark)) {
        text.erase(0, mark.size());
    }
    // Old editors close a file with Ctrl-Z, and some clipboards with a zero.
    text.erase(text.find_last_not_of(std::string_view("\x1A\0", 2)) + 1);
    if (looks_binary(text) || (text.empty() && bytes.size() > 4)) {
        return refuse("import.not_text");
    }
    return text;
}

bool needs_windows_1252(std::string_view bytes) {
    return !utf16_order(bytes) && !is_utf8(bytes);
}

} // namespace retroscena
