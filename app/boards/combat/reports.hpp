#pragma once

#include "boards/combat/arena.hpp"
#include "session/attention.hpp"
#include "ui/draw.hpp"

// What lies under the cards: the formulas, the log and the chart.
namespace retroscena::combat {

/// Each formula with names and then with numbers. Returns the field of the one that was clicked, or an empty text.
std::string draw_formulas(ui::Context& ui, ui::Rect area, const Forecast& forecast, std::string_view asked, float size);

/// How many lines `draw_formulas` takes.
int formula_lines(const Forecast& forecast);

/// The newest line is the lowest. The wheel changes `skipped`, the number of newer lines that are out of sight.
/// Returns the line that was clicked, if any.
const LogLine* draw_log(ui::Context& ui, ui::Rect area, const std::vector<LogLine>& log,
                        const std::optional<Question>& question, int& skipped, float size);

/// Returns the damage at which the plot was clicked, if it is `adjustable`.
std::optional<Number> draw_chart(ui::Context& ui, ui::Rect area, const Forecast& forecast, bool adjustable, float size);

} // namespace retroscena::combat
