#pragma once

#include "base/texts.hpp"

namespace retroscena {

constexpr int exit_done = 0;
constexpr int exit_refused = 1;
constexpr int exit_wrong_call = 2; ///< Also for a file that cannot be opened.

/// For a refusal that may come from a file.
inline int status_of_unopened(const Message& why) {
    return why.key == "file.cannot_read" ? exit_wrong_call : exit_refused;
}

/// Prints a line on standard error, and returns `status`.
int complain(const Texts& texts, const Message& why, int status = exit_refused);

} // namespace retroscena
