#pragma once

#include "ui/context.hpp"

namespace retroscena::combat {

/// A round portrait of one of kind_names, in gold for a hero and in crimson for a foe. The fallen are grey.
void draw_emblem(ui::Context& ui, ui::Rect area, std::size_t kind, bool foe, bool fallen);

} // namespace retroscena::combat
