#pragma once

#include "panels/lesson/stage.hpp"
#include "ui/context.hpp"

namespace retroscena::lesson {

/// Draws the page of a lesson that is being given.
class PageView {
public:
    /// What only the panel can do.
    enum class Wish { none, end, edit };

    /// Fills the panel: the narration, the question and the controls.
    Wish draw(ui::Context& ui, Stage& stage, Viewer viewer);

    /// For the class, at the cursor: a column of the class screen, or a wide strip under the board.
    static void present(ui::Context& ui, Stage& stage, Viewer viewer);

private:
    int showing_ = 0;
    float narration_height_ = 0;
    int settling_ = 0; ///< For how many more frames the narration is scrolled to its place.
};

} // namespace retroscena::lesson
