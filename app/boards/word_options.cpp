#include "boards/word_options.hpp"

#include "base/letters.hpp"
#include "base/strings.hpp"

namespace retroscena {
namespace {

constexpr float popover_width = 436;
constexpr float label_width = 180;

std::string list_label(const ui::Context& ui, const std::string& name) {
    const std::optional<Language> built_in = language_from(name);
    if (!built_in) {
        return name;
    }
    return ui.say(*built_in == Language::italian ? "board.list_italian" : "board.list_english");
}

} // namespace

void WordOptions::draw(ui::Context& ui, chrome::Header& header) {
    const ui::Popover box{ui, game_ + ".options.box", header.options(), ui.px(popover_width)};
    if (!box) {
        return;
    }
    if (box.appearing()) {
        open();
    }
    rows_(ui, draft_);
    draw_list(ui);
    const bool entered = draw_boxes(ui);
    if (refusal_) {
        ui::notice(ui, ui::Notice::error, ui.say(*refusal_));
    }
    const bool pressed = ui::button(ui, game_ + ".options.deal", ui.say("board.deal"),
                                    {.tone = ui::Tone::primary, .width = ui::content_rect().width()});
    if ((entered || pressed) && deal()) {
        box.close();
    }
}

void WordOptions::open() {
    draft_ = session_.table(game_).next_settings();
    draft_.erase("seed");
    draft_.erase("place");
    if (session_.library().list(draft_.text("list")) == nullptr) {
        draft_.erase("list");
    }
    seed_.clear();
    secret_.clear();
    clue_.clear();
    refusal_.reset();
}

void WordOptions::draw_list(ui::Context& ui) {
    const Library& library = session_.library();
    std::vector labels{library.preferred_list.empty() ? ui.say("board.list_follows")
                                                      : ui.say("board.list_opened", library.preferred_list)};
    int chosen = 0;
    for (const auto& list : library.lists) {
        chosen = list->name == draft_.text("list") ? static_cast<int>(labels.size()) : chosen;
        labels.push_back(list_label(ui, list->name));
    }
    option_label(ui, ui.say("board.list"));
    if (ui::drop_down(ui, game_ + ".options.list", labels, chosen)) {
        draft_.erase("list");
        if (chosen > 0) {
            draft_.add("list", library.lists[chosen - 1]->name);
        }
    }
}

bool WordOptions::draw_boxes(ui::Context& ui) {
    const auto box = [&](std::string_view name, const std::string& label, std::string& text, const std::string& hint) {
        option_label(ui, label);
        const ui::Edit edit = ui::text_box(ui, (game_ + ".options.").append(name), text,
                                           {.hint = hint, .password = &text == &secret_, .keep_focus = true});
        if (edit.changed) {
            refusal_.reset();
        }
        return edit.submitted;
    };
    const std::string seed = session_.view(game_, Viewer::player)->text("seed");
    bool entered = box("seed", ui.say("board.seed"), seed_, ui.say("board.seed_hint", seed));
    ui::tooltip(ui, ui.say("board.seed_tip"));
    entered |= box("secret", ui.say("board.secret"), secret_, ui.say("board.secret_hint"));
    ui::tooltip(ui, ui.say("board.secret_tip"));
    if (!secret_.empty()) {
        entered |= box("clue", ui.say("board.clue"), clue_, ui.say("board.clue_hint"));
    }
    return entered;
}

bool WordOptions::deal() {
    Options options = draft_;
    if (!trimmed(seed_).empty()) {
        options.set("seed", trimmed(seed_));
    }
    if (!trimmed(secret_).empty()) {
        options.set("word", trimmed(secret_));
        // A word that was typed says more about the length wanted than an older choice does.
        if (options.text("length") != std::to_string(letters_of(spelled(secret_)).size())) {
            options.erase("length");
        }
        if (!trimmed(clue_).empty()) {
            options.set("clue", trimmed(clue_));
        }
    }
    const auto reply = session_.deal(game_, options);
    refusal_ = reply ? std::nullopt : std::optional(reply.error());
    return reply.has_value();
}

void option_label(ui::Context& ui, std::string_view label) {
    ui::label(ui, label, {.colour = ui.theme().dim});
    ImGui::SameLine(ui.px(label_width));
}

int option_number(const Options& options, std::string_view key, int usual) {
    return static_cast<int>(parse_number(options.text(key), 0, largest_seed).value_or(usual));
}

void set_option_number(Options& options, std::string_view key, int value, int usual) {
    options.erase(key);
    if (value != usual) {
        options.add(key, std::to_string(value));
    }
}

bool clue_button(ui::Context& ui, chrome::Header& header, const View& view) {
    const Field* clue = view.find("clue");
    return clue != nullptr && clue->masked &&
           header.button("clue", ui.say("board.clue"),
                         {.icon = ui::icon::light_bulb, .tooltip = ui.say("board.clue_tip")});
}

std::string clue_line(const ui::Context& ui, const View& view) {
    const Field* clue = view.find("clue");
    return clue == nullptr || clue->masked ? "" : ui.say("board.clue_is", clue->value);
}

std::string word_line(const ui::Context& ui, const View& view) {
    const Field* clue = view.find("clue");
    return clue == nullptr ? ui.say("board.word_was", view.text("secret"))
                           : ui.say("board.word_means", view.text("secret"), clue->value);
}

} // namespace retroscena
