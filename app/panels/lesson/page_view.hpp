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

    /// For the class screen, at the cursor.
    static void present(ui::Context& ui, Stage& stage, Viewer viewer);

private:
    int showing_ = 0;
};

} // namespace retroscena::lesson
