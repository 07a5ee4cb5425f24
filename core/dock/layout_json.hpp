#pragma once

#include "base/result.hpp"
#include "dock/layout.hpp"

namespace retroscena::dock {

constexpr int layout_version = 1;

std::string print_layout(const Layout& layout);

/// Panels that are not among `known`, and any second mention of one, are dropped.
Result<Layout> parse_layout(std::string_view json, const PanelIds& known);

} // namespace retroscena::dock
