#include "boards/poetry/options_form.hpp"

#include "base/strings.hpp"
#include "ui/popups.hpp"

namespace retroscena::poetry {
namespace {

constexpr int own_lines = 1;
constexpr int first_poem = 2;

std::string label_of(ui::Context& ui, const Poem& poem) {
    const std::string& title = poem.title.empty() ? poem.name : poem.title;
    if (poem.front == poem.back) {
        return title;
    }
    return ui.say("poetry_board.one_door", title, message(poem.front ? "value.front" : "value.back"));
}

} // namespace

Options options_at_door(const Table& table, bool back) {
    const bool chosen = table.round().help == message("help_given.chosen") && !is_over(table.status());
    Options options = chosen ? table.round().settings : table.next_settings();
    options.erase("seed");
    options.erase("place");
    options.set("door", back ? "back" : "front");
    return options;
}

Options OptionsForm::options_for(std::string_view poem) const {
    Options options{{"door", door_ == 1 ? "back" : "front"}};
    if (keep_punctuation_) {
        options.add("punctuation", "keep");
    }
    if (!poem.empty()) {
        options.add("poem", poem);
    }
    return options;
}

Options OptionsForm::chosen_options(const Library& library) const {
    const bool listed = source_ >= first_poem && source_ - first_poem < std::ssize(library.poems);
    Options options = options_for(listed ? library.poems[source_ - first_poem].name : "");
    if (source_ == own_lines) {
        // An empty box still gives a line, which the game refuses in its own words.
        const std::string lines = lines_ + '\n';
        for (const auto& line : split(lines, '\n')) {
            options.add("line", line);
        }
        if (!title_.empty()) {
            options.add("title", title_);
        }
    }
    return options;
}

void OptionsForm::draw_poem_choice(ui::Context& ui, const Library& library) {
    std::vector<std::string> sources{ui.say("poetry_board.any_poem"), ui.say("poetry_board.own_lines")};
    for (const Poem& poem : library.poems) {
        sources.push_back(label_of(ui, poem));
    }
    ui::drop_down(ui, "poetry.options.poem", sources, source_);
    if (source_ == own_lines) {
        const std::string title = ui.say("poetry_board.own_title");
        const std::string hint = ui.say("poetry_board.own_hint");
        ui::text_box(ui, "poetry.options.title", title_, {.hint = title, .most_bytes = 200});
        ui::text_area(ui, "poetry.options.lines", lines_, ui.px(130), {.hint = hint, .most_bytes = 65536});
    }
}

bool OptionsForm::draw(ui::Context& ui, Session& session, bool open) {
    const ui::Popover box{ui, "poetry.options.box", open, ui.px(380)};
    if (!box) {
        return false;
    }
    if (box.appearing()) {
        const Options settings = session.table("poetry").next_settings();
        door_ = settings.text("door") == "back" ? 1 : 0;
        keep_punctuation_ = settings.text("punctuation") == "keep";
        problem_.reset();
    }
    ui::segmented(ui, "poetry.options.door", {ui.say("poetry_board.front"), ui.say("poetry_board.back")}, door_);
    ui::toggle(ui, "poetry.options.punctuation", ui.say("poetry_board.keep_punctuation"), keep_punctuation_);
    draw_poem_choice(ui, session.library());
    ui::notice(ui, ui::Notice::error, problem_ ? ui.say(*problem_) : "");

    const bool knock = ui::button(ui, "poetry.options.deal", ui.say("poetry_board.knock"), {.tone = ui::Tone::primary});
    const std::string example = ui.say("poetry_board.lockwood");
    ui::same_line_right(ui::button_width(ui, example, {.icon = ui::icon::book}));
    const bool lockwood = ui::button(ui, "poetry.options.lockwood", example, {.icon = ui::icon::book});
    if (!knock && !lockwood) {
        return false;
    }
    const auto dealt = session.deal("poetry", lockwood ? options_for("lockwood") : chosen_options(session.library()));
    if (!dealt) {
        problem_ = dealt.error();
        return false;
    }
    // Whoever opens the form next must not find the secret in it.
    source_ = 0;
    if (knock) {
        title_.clear();
        lines_.clear();
    }
    box.close();
    return true;
}

} // namespace retroscena::poetry
