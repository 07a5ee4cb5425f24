#pragma once

namespace retroscena {

/// `retroscena-cli lessons`: the path of each built-in lesson, one per line. Returns the exit status.
int print_lessons();

} // namespace retroscena
