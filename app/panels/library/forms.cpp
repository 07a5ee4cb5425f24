// The editors of poems and of rosters.
#include "base/letters.hpp"
#include "base/strings.hpp"
#include "games/combat/combat.hpp"
#include "games/combat/roster_draft.hpp"
#include "panels/library/desk.hpp"
#include "ui/popups.hpp"
#include "ui/rows.hpp"

namespace retroscena::library {
namespace {

using namespace ui;

constexpr std::array<std::string_view, 2> doors{"front", "back"};

class PoemEditor final : public Editor {
public:
    PoemEditor(Desk& desk, const Poem& poem, std::string name, std::string replaces, SharedSource source)
        : Editor(desk, Shelf::poems, std::move(name), std::move(replaces)), poem_(poem), text_(join(poem.lines, "\n")),
          source_(std::move(source)), wants_keyboard_(poem.lines.empty()),
          may_hold_title_((source_ || poem.lines.empty()) && poem.title.empty()),
          may_hold_author_((source_ || poem.lines.empty()) && poem.author.empty()) {
        read();
    }

private:
    [[nodiscard]] Message title() const override {
        return source_ ? message("library.preview", composed(source_->name)) : message("library.edit_poem");
    }

    void read() {
        poem_.lines = verse_lines(text_);
        if (title_first_) {
            poem_.title = take_first_line(poem_.lines);
            suggest_name(poem_.title);
        }
        if (author_next_) {
            poem_.author = take_first_line(poem_.lines);
        }
        for (std::size_t door = 0; door < doors.size(); ++door) {
            passwords_.at(door) = password_of(desk().session.bench(), poem_.lines, doors.at(door));
        }
    }

    [[nodiscard]] std::optional<Message> obstacle() const override {
        return passwords_[0] ? std::nullopt : std::optional(passwords_[0].error());
    }

    [[nodiscard]] std::vector<Play> plays() const override {
        const Game* game = games_for(desk().session.bench(), Shelf::poems).at(0);
        return {{"front", message("library.front"), game, {{"door", "front"}}},
                {"back", message("library.back"), game, {{"door", "back"}}}};
    }

    [[nodiscard]] std::function<LibraryItem()> maker(const std::string& name) const override {
        Poem poem = poem_;
        poem.author = composed(trimmed(poem.author));
        return [item = renamed(poem, name)] { return item; };
    }

    void draw_form(Context& ui, Rect area) override {
        const Rect page = cut_pane(ui, area, 0.56F);
        ImGui::SetCursorScreenPos(page.min);
        const TextBoxStyle style{
            .width = page.width(), .focus = std::exchange(wants_keyboard_, false), .most_bytes = 32 << 10};
        if (text_area(ui, "library.text", text_, page.height(), style).changed) {
            read();
        }
        const Region side(ui, "library.passwords", area);
        if (const auto unready = obstacle()) {
            notice(ui, text_.empty() ? Notice::info : Notice::error, ui.say(*unready));
        } else {
            draw_password(ui, "library.front_password", *passwords_[0]);
            draw_password(ui, "library.back_password", passwords_[1].value_or(""));
        }
        draw_heading_switches(ui);
        caption(ui, ui.say("library.author"));
        text_box(ui, "library.author", poem_.author, {.most_bytes = 200});
        caption(ui, ui.say("library.dealt_at"));
        toggle(ui, "library.at_front", ui.say("library.front"), poem_.front);
        toggle(ui, "library.at_back", ui.say("library.back"), poem_.back);
        if (source_) {
            draw_reading(ui);
        }
    }

    /// Nothing tells a title from a first verse unless a blank line follows it, and it would change both passwords.
    void draw_heading_switches(Context& ui) {
        if (may_hold_title_ && toggle(ui, "library.title_first", ui.say("library.title_first"), title_first_)) {
            poem_.title.clear();
            suggest_name(source_ ? stem_of(*source_) : ui.say("library.my_poem"));
            read();
        }
        const std::string label = ui.say(title_first_ ? "library.author_second" : "library.author_first");
        if (may_hold_author_ && toggle(ui, "library.author_next", label, author_next_)) {
            poem_.author.clear();
            read();
        }
    }

    static void draw_password(Context& ui, std::string_view key, const std::string& password) {
        caption(ui, ui.say(key));
        paragraph(ui, password, {.face = Face::semibold, .size = ui.px(22), .colour = ui.theme().accent});
    }

    void draw_reading(Context& ui) {
        notice(ui, Notice::info,
               poem_.title.empty() ? ui.say("library.read_as_poem") : ui.say("library.read_with_title", poem_.title));
        if (button(ui, "library.as_list", ui.say("library.as_list"), {.icon = icon::swap})) {
            desk().editors.push_back(preview_list(desk(), source_));
            close();
        }
    }

    Poem poem_;
    std::string text_;
    SharedSource source_;
    bool wants_keyboard_;
    bool may_hold_title_;
    bool may_hold_author_;
    bool title_first_ = false;
    bool author_next_ = false;
    std::array<Result<std::string>, 2> passwords_;
};

using combat::FighterDraft;
using combat::RosterDraft;

class RosterEditor final : public Editor {
public:
    RosterEditor(Desk& desk, const Roster& roster, std::string name, std::string replaces)
        : Editor(desk, Shelf::rosters, std::move(name), std::move(replaces)), draft_(roster) {
        if (draft_.heroes.empty()) {
            add(0);
        }
        roster_ = read();
    }

private:
    [[nodiscard]] Message title() const override { return message("library.edit_roster"); }

    [[nodiscard]] std::optional<Message> obstacle() const override {
        return roster_ ? std::nullopt : std::optional(roster_.error());
    }

    [[nodiscard]] std::vector<Play> plays() const override {
        const Game* game = games_for(desk().session.bench(), Shelf::rosters).at(0);
        return {{.id = std::string(game->name), .label = game->title(), .game = game}};
    }

    [[nodiscard]] std::function<LibraryItem()> maker(const std::string& name) const override {
        return [item = renamed(*roster_, name)] { return item; };
    }

    [[nodiscard]] Result<Roster> read() const {
        return draft_.roster().and_then([&](const Roster& roster) {
            return check_roster(desk().session.bench(), roster).map([&] { return roster; });
        });
    }

    std::vector<FighterDraft>& sheets_of(std::size_t side) { return side == 0 ? draft_.heroes : draft_.foes; }

    void add(std::size_t side) {
        auto& sheets = sheets_of(side);
        sheets.push_back(
            {.name = desk().session.texts()(side == 0 ? "library.hero" : "library.foe", sheets.size() + 1)});
    }

    void draw_form(Context& ui, Rect area) override {
        const Region form(ui, "library.characters", area);
        bool changed = draw_side(ui, 0);
        changed = draw_side(ui, 1) || changed;
        text(ui, ui.say("library.powers"), {.face = Face::semibold});
        const Rect row = next_row(ui);
        for (int index = 0; index < std::ssize(draft_.powers); ++index) {
            changed = draw_box(ui, row.column(index, 3, ui.px(6)), "library.power." + std::to_string(index),
                               "value." + RosterDraft::ability(index), draft_.powers.at(index)) ||
                      changed;
        }
        if (!roster_ && !sheet_is_wrong_) {
            notice(ui, Notice::error, ui.say(roster_.error()));
        }
        sheet_is_wrong_ = false;
        if (changed) {
            roster_ = read();
            ui.animate();
        }
    }

    static Rect next_row(Context& ui) {
        return Rect::at(ImGui::GetCursorScreenPos(), {content_rect().width(), ui.px(20) + ui.control_height()});
    }

    /// Writes a control's name, and puts the cursor under it.
    static void name_control(Context& ui, Rect area, std::string_view key) {
        text_in(ui, area.cut_top(ui.px(20)), ui.say(key), {.size = ui.small_size(), .colour = ui.theme().dim});
        ImGui::SetCursorScreenPos(area.min);
    }

    static bool draw_box(Context& ui, Rect area, const std::string& id, std::string_view key, std::string& text) {
        name_control(ui, area, key);
        return text_box(ui, id, text, {.width = area.width(), .most_bytes = 200}).changed;
    }

    bool draw_side(Context& ui, std::size_t side) {
        auto& sheets = sheets_of(side);
        const std::string id = side == 0 ? "library.hero" : "library.foe";
        label(ui, ui.say(side == 0 ? "library.heroes" : "library.foes"), {.face = Face::semibold});
        ImGui::SameLine();
        bool changed =
            button(ui, id + ".add", ui.say("library.add_character"),
                   {.tone = Tone::quiet, .icon = icon::plus, .disabled = sheets.size() >= combat::most_fighters});
        if (changed) {
            add(side);
        }
        if (sheets.empty() && side == 1) {
            caption(ui, ui.say("library.no_foes"));
        }
        for (std::size_t index = 0; index < sheets.size(); ++index) {
            changed = draw_sheet(ui, id + "." + std::to_string(index), sheets, index) || changed;
        }
        return changed;
    }

    bool draw_sheet(Context& ui, const std::string& id, std::vector<FighterDraft>& sheets, std::size_t index) {
        FighterDraft& sheet = sheets[index];
        Rect row = next_row(ui);
        const Rect bin = row.cut_right(ui.control_height()).cut_bottom(ui.control_height());
        const Rect who = row.cut_left(row.width() / 2);
        row.cut_left(ui.px(6));
        const std::vector kinds{ui.say("value.warrior"), ui.say("value.mage"), ui.say("value.archer")};
        name_control(ui, who.column(0, 2, ui.px(6)), "name.kind");
        bool changed = drop_down(ui, id + ".kind", kinds, sheet.kind, who.column(0, 2, ui.px(6)).width());
        changed = draw_box(ui, who.column(1, 2, ui.px(6)), id + ".name", "name.name", sheet.name) || changed;
        for (int number = 0; number < 3; ++number) {
            const std::string field = sheet.field(number);
            changed = draw_box(ui, row.column(number, 3, ui.px(6)), id + "." + field, "name." + field,
                               sheet.numbers.at(number)) ||
                      changed;
        }
        if (button_in(ui, id + ".remove", bin, {},
                      {.tone = Tone::quiet, .icon = icon::trash, .tooltip = ui.say("library.remove_character")})) {
            sheets.erase(sheets.begin() + index);
            return true;
        }
        if (const auto sound = roster_ ? Result<std::string>() : sheet.text(); !sound) {
            notice(ui, Notice::error, ui.say(sound.error()));
            sheet_is_wrong_ = true;
        }
        return changed;
    }

    RosterDraft draft_;
    Result<Roster> roster_;
    bool sheet_is_wrong_ = false; ///< Then the roster's refusal is already shown, under that character.
};

} // namespace

std::unique_ptr<Editor> edit_poem(Desk& desk, const Poem& poem, std::string name, std::string replaces,
                                  SharedSource source) {
    return std::make_unique<PoemEditor>(desk, poem, std::move(name), std::move(replaces), std::move(source));
}

std::unique_ptr<Editor> preview_poem(Desk& desk, const SharedSource& source) {
    const Poem poem = poem_in(*source).value();
    const std::string name = desk.store.free_name(Shelf::poems, poem.title.empty() ? stem_of(*source) : poem.title);
    return edit_poem(desk, poem, name, "", source);
}

std::unique_ptr<Editor> edit_roster(Desk& desk, const Roster& roster, std::string name, std::string replaces) {
    return std::make_unique<RosterEditor>(desk, roster, std::move(name), std::move(replaces));
}

} // namespace retroscena::library
