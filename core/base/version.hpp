#pragma once

#include <string_view>

namespace retroscena {

std::string_view version();

} // namespace retroscena
