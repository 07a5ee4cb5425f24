#pragma once

#include "panels/timeline/history.hpp"
#include "ui/context.hpp"

// The parts of the timeline that are lists. Each goes at ImGui's cursor, and draws only the rows that show.
namespace retroscena {

/// The height of a step in the list, and of a field in the comparison.
float two_line_row(const ui::Context& ui);

/// The steps of the current line, with what each changed.
class StepList {
public:
    explicit StepList(History& history) : history_(history) {}

    /// Returns a step that the user wants to compare with the present one.
    std::optional<Place> draw(ui::Context& ui, float height);

private:
    bool draw_row(ui::Context& ui, ui::Rect row, Place place);

    History& history_;
    std::optional<Place> scrolled_to_;
};

/// Every line of the history. Returns true if one was chosen.
bool draw_line_chooser(ui::Context& ui, History& history);

/// Two steps of any lines, field by field.
class Comparison {
public:
    explicit Comparison(History& history) : history_(history) {}

    void choose(Place first, Place second);

    /// Keeps the steps chosen before, if they are of this history. Otherwise takes the present one and the one before.
    void choose_if_stale();
    void draw(ui::Context& ui);

private:
    void draw_picker(ui::Context& ui, std::string_view letter, Place& place);

    History& history_;
    Place first_;
    Place second_;
    std::pair<std::string_view, long> chosen_in_; ///< The game and the session's generation.
};

} // namespace retroscena
