#pragma once

#include "ui/context.hpp"

namespace retroscena::poetry {

/// The amounts run from 0 to 1.
struct DoorLook {
    bool back = false;
    float open = 0;  ///< How far the door has swung.
    float shut = 0;  ///< How far the slot's shutter has slid.
    float frown = 0; ///< How cross the guard is.
    float gaze = 0;  ///< Where the guard looks, from -1 (left) to 1 (right).
};

/// The club's entrance by night. The wall fills the area, whatever its shape.
void draw_door(ui::Context& ui, ui::Rect area, const DoorLook& look);

} // namespace retroscena::poetry
