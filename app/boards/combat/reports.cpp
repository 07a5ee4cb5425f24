#include "boards/combat/reports.hpp"

#include "boards/chrome.hpp"
#include "engine/explain.hpp"

#include <cmath>

namespace retroscena::combat {
namespace {

using ui::Align;
using ui::Face;
using ui::Fit;
using ui::Rect;

bool is_test(const Note& note) {
    return note.result.value == "true" || note.result.value == "false";
}

std::string names_of(ui::Context& ui, const Note& note) {
    const std::string names = with_names(note.formula, ui.texts());
    return is_test(note) ? names + '?' : ui.say("name." + note.result.name) + " = " + names;
}

std::string numbers_of(ui::Context& ui, const Note& note) {
    const std::string& value = note.result.value;
    const std::string numbers = with_numbers(note.formula);
    if (is_test(note)) {
        return " " + numbers + " → " + ui.say(value == "true" ? "combat_board.yes" : "combat_board.no");
    }
    return numbers == value || note.formula.empty() ? " = " + value : " = " + numbers + " = " + value;
}

/// Each kind has a pattern as well as a colour. Lengths are in line widths; no gap is a solid line.
struct Stroke {
    ui::Colour colour;
    float dash;
    float gap;
};

Stroke stroke_of(const ui::Theme& theme, std::size_t kind) {
    return std::array<Stroke, 3>{{{theme.warning, 1, 0}, {theme.accent, 4, 2.5F}, {theme.good, 1.1F, 1.6F}}}[kind];
}

/// The pattern runs on along the whole path, however short its segments are.
void draw_stroke(ui::Context& ui, const std::vector<ImVec2>& path, const Stroke& stroke, float width) {
    ImDrawList& canvas = ui.canvas();
    if (stroke.gap == 0) {
        canvas.AddPolyline(path.data(), static_cast<int>(path.size()), stroke.colour, 0, width);
        return;
    }
    bool inked = true;
    float left = stroke.dash * width;
    ImVec2 start = path.front();
    for (std::size_t index = 1; index < path.size(); ++index) {
        ImVec2 pen = path[index - 1];
        float length = std::hypot(path[index].x - pen.x, path[index].y - pen.y);
        while (length > left) {
            pen = pen + (path[index] - pen) * (left / length);
            length -= left;
            if (inked) {
                canvas.AddLine(start, pen, stroke.colour, width);
            }
            start = pen;
            inked = !inked;
            left = (inked ? stroke.dash : stroke.gap) * width;
        }
        left -= length;
    }
}

struct Chart {
    ui::Context& ui;
    const Forecast& forecast;
    Rect plot;
    float size;

    [[nodiscard]] float line_width() const { return std::max(size / 7, 1.5F); }

    [[nodiscard]] ImVec2 at(Number received, Number taken) const {
        return {plot.min.x + plot.width() * received / forecast.reach,
                plot.max.y - plot.height() * taken / forecast.reach};
    }

    /// Ticks are numbered as often as there is room for.
    void axes(float label_width) const {
        const ui::Theme& theme = ui.theme();
        const float share = static_cast<float>(forecast.tick) / forecast.reach;
        const auto every_across = static_cast<Number>(label_width / std::max(plot.width() * share, 1.0F)) + 1;
        const auto every_up = static_cast<Number>(size / std::max(plot.height() * share, 1.0F)) + 1;
        for (Number count = 0; count * forecast.tick <= forecast.reach; ++count) {
            const std::string label = std::to_string(count * forecast.tick);
            const ImVec2 tick = at(count * forecast.tick, count * forecast.tick);
            const ui::Colour colour = count == 0 ? theme.dim : theme.line;
            ui::fill(ui, {{plot.min.x - size / 4, tick.y}, {plot.max.x, tick.y + 1}}, colour);
            ui::fill(ui, {{tick.x, plot.min.y}, {tick.x + 1, plot.max.y + size / 4}}, colour);
            if (count % every_across == 0) {
                ui::text_in(ui, Rect::around({tick.x, plot.max.y + size * 0.85F}, {label_width * 2, size * 1.4F}),
                            label, {.size = size, .colour = theme.dim, .align = Align::centre});
            }
            if (count % every_up == 0 && count > 0) {
                ui::text_in(
                    ui, Rect::around({plot.min.x - label_width - size * 0.4F, tick.y}, {label_width * 2, size * 1.4F}),
                    label, {.size = size, .colour = theme.dim, .align = Align::right});
            }
        }
    }

    void curves(Rect legend) const {
        for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
            const Curve& curve = forecast.curves[kind];
            if (curve.points.empty()) {
                continue;
            }
            std::vector<ImVec2> path(curve.points.size());
            std::ranges::transform(curve.points, path.begin(),
                                   [&](auto point) { return at(point.first, point.second); });
            draw_stroke(ui, path, stroke_of(ui.theme(), kind), line_width());
            legend_entry(legend.row(static_cast<int>(kind), kind_names.size()), kind);
        }
    }

    void legend_entry(Rect area, std::size_t kind) const {
        const bool two_lines = area.height() > size * 2.5F;
        Rect row = area.cut_top(two_lines ? size * 1.3F : area.height());
        const Rect sample = row.cut_left(size * 2.1F);
        const float y = std::round(sample.centre().y);
        draw_stroke(ui, {{sample.min.x, y}, {sample.max.x - size * 0.4F, y}}, stroke_of(ui.theme(), kind),
                    line_width());
        ui::text_in(
            ui, row, ui.say("value." + std::string(kind_names[kind])),
            {.face = kind == forecast.defender_kind ? Face::bold : Face::regular, .size = size, .fit = Fit::shrink});
        if (two_lines) {
            area.cut_left(sample.width());
            ui::text_in(ui, area, forecast.curves[kind].name, {.size = size, .colour = ui.theme().dim, .top = true});
        }
    }

    void present_blow() const {
        const ui::Theme& theme = ui.theme();
        const ImVec2 point = at(forecast.received, forecast.taken);
        ui::dashed_line(ui, {point.x, plot.max.y}, point, theme.dim, 1, 3, 3);
        ui::dashed_line(ui, {plot.min.x, point.y}, point, theme.dim, 1, 3, 3);
        ui.canvas().AddCircleFilled(point, size * 0.46F, theme.text, 20);
        ui.canvas().AddCircleFilled(point, size * 0.26F, stroke_of(theme, forecast.defender_kind).colour, 20);

        // No curve rises above the diagonal, so there the label hides none.
        const std::string label = std::to_string(forecast.received) + " → " + std::to_string(forecast.taken);
        const ui::TextStyle style{.face = Face::semibold, .size = size, .align = Align::centre};
        const ImVec2 extent = ui::measure(ui, label, style) + ImVec2{size * 0.7F, 0};
        const ImVec2 diagonal = at(forecast.received, forecast.received);
        const Rect area = Rect::at(diagonal - extent - ImVec2{0, size * 0.5F}, extent).kept_in(plot.inset(2, 0));
        ui::fill(ui, area, theme.raised, size * 0.3F);
        ui::text_in(ui, area, label, style);
    }
};

} // namespace

int formula_lines(const Forecast& forecast) {
    return static_cast<int>(forecast.workings.size()) + 1;
}

std::string draw_formulas(ui::Context& ui, Rect area, const Forecast& forecast, std::string_view asked, float size) {
    const float pitch = std::min(area.height() / formula_lines(forecast), size * 1.6F);
    ui::TextStyle style{.face = Face::mono, .size = std::min(size, pitch / 1.15F), .colour = ui.theme().dim};
    const float longest = ui::measure(ui, names_of(ui, forecast.workings.back().note), style).x;
    style.size *= std::min((area.width() - size) / longest * 0.97F, 1.0F);
    style.fit = Fit::shrink;
    std::string clicked;
    for (std::size_t index = 0; index < forecast.workings.size(); ++index) {
        const auto& [note, path] = forecast.workings[index];
        const bool last = index + 1 == forecast.workings.size();
        const Rect place = area.cut_top(last ? 2 * pitch : pitch);
        const Rect lines = place.inset(size * 0.4F, 0);
        if (last) {
            style.colour = ui.theme().text;
            ui::text_in(ui, lines.row(0, 2), names_of(ui, note), style);
            style.colour = ui.theme().accent;
            ui::text_in(ui, lines.row(1, 2), numbers_of(ui, note), style);
        } else {
            ui::text_in(ui, lines, names_of(ui, note) + numbers_of(ui, note), style);
        }
        if (chrome::askable(ui, last ? "combat.formula" : item("combat.formula", index), place, asked == path)) {
            clicked = path;
        }
    }
    return clicked;
}

const LogLine* draw_log(ui::Context& ui, Rect area, const std::vector<LogLine>& log,
                        const std::optional<Question>& question, int& skipped, float size) {
    ui::fill(ui, area, ui.theme().background, size * 0.5F);
    area = area.inset(size * 0.25F);
    if (log.empty()) {
        ui::text_in(ui, area, ui.say("combat_board.empty_log"),
                    {.size = size, .colour = ui.theme().dim, .align = Align::centre, .fit = Fit::wrap});
        return nullptr;
    }
    const int room = std::max(static_cast<int>(area.height() / (size * 1.2F)), 1);
    const int count = std::min(room, static_cast<int>(log.size()));
    if (ImGui::IsWindowHovered() && area.contains(ImGui::GetIO().MousePos)) {
        skipped =
            std::clamp(skipped + static_cast<int>(ImGui::GetIO().MouseWheel), 0, static_cast<int>(log.size()) - count);
    }
    const LogLine* clicked = nullptr;
    for (int row = 0; row < count; ++row) {
        const int index = std::min(skipped, static_cast<int>(log.size()) - count) + count - 1 - row;
        const LogLine& line = log[index];
        const Rect place = area.row(row, room);
        ui::text_in(ui, place.inset(size * 0.4F, 0), ui.say(line.words),
                    {.size = size, .colour = line.place == log.front().place ? 0 : ui.theme().dim, .fit = Fit::shrink});
        const bool asked = question == Question{"combat", line.path, line.place};
        if (chrome::askable(ui, "combat.log." + std::to_string(index), place, asked, row == count - 1)) {
            clicked = &line;
        }
    }
    return clicked;
}

std::optional<Number> draw_chart(ui::Context& ui, Rect area, const Forecast& forecast, bool adjustable, float size) {
    ui.anchor("combat.chart", area);
    const ui::TextStyle title{.size = size, .colour = ui.theme().dim, .fit = Fit::shrink};
    const float label_width = ui::measure(ui, std::to_string(forecast.reach), title).x + size * 0.6F;
    Rect legend = area.cut_right(std::min(size * 9.4F, area.width() * 0.34F));
    legend.cut_left(label_width / 2 + size * 0.4F);
    ui::text_in(ui, area.cut_top(size * 1.35F), ui.say("combat_board.taken_axis"), title);
    ui::text_in(ui, legend.cut_bottom(size * 1.4F), ui.say("combat_board.received_axis"), title);
    area.cut_top(size * 0.5F);
    area.cut_left(label_width);
    area.cut_bottom(size * 1.55F);

    const Chart chart{ui, forecast, area.snapped(), size};
    if (chart.plot.empty()) {
        return std::nullopt;
    }
    chart.axes(label_width);
    chart.curves(legend.centred({legend.width(), std::min(legend.height(), size * 9)}));
    chart.present_blow();
    if (!adjustable || !ui::clickable(ui, "combat.plot", chart.plot, false).clicked) {
        return std::nullopt;
    }
    const float share = (ImGui::GetIO().MousePos.x - chart.plot.min.x) / chart.plot.width();
    return std::lround(std::clamp(share, 0.0F, 1.0F) * forecast.reach);
}

} // namespace retroscena::combat
