#pragma once

#include "base/result.hpp"

namespace retroscena {

/// The text of a file as UTF-8, without a byte order mark; line ends are left as they are.
/// Reads UTF-8, UTF-16 either way round (both with or without the mark) and Windows-1252. Anything that is not text
/// is refused, in words that do not name the file.
Result<std::string> decode_text(std::string_view bytes);

/// Whether `decode_text` takes some of these bytes for Windows-1252, which is the one encoding it cannot be sure of.
bool needs_windows_1252(std::string_view bytes);

} // namespace retroscena
