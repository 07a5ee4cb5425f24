#pragma once

#include "base/texts.hpp"

namespace retroscena {

/// `retroscena-cli words FILE [--column N|NAME]`: the words on standard output; what was skipped, and how the file was
/// read, on standard error. An empty `column` lets the reader choose. Returns the exit status.
int print_words(const std::string& file, const std::string& column, const Texts& texts);

} // namespace retroscena
