#include "panels/lesson/stage.hpp"

#include <algorithm>

namespace retroscena::lesson {

Result<Player> player_for(const Session& session, std::string_view bytes, std::string_view name) {
    return read_lesson(bytes, name).and_then([&](Lesson lesson) {
        return Player::open(std::move(lesson), name, session.bench(), session.texts().language());
    });
}

Stage::Stage(Session& session, Player player)
    : session_(session), player_(std::move(player)), teachers_own_(session.attention()) {
    show(player_.start());
}

Stage::~Stage() {
    Attention& attention = session_.attention();
    attention.predicting = false;
    attention.presented = std::move(teachers_own_.presented);
    attention.question_presented = teachers_own_.question_presented;
    if (!displaced()) {
        session_.give_back();
    }
}

const std::string& Stage::narration(Viewer viewer) const {
    const Table& table = session_.active();
    return player_.narration(!strayed() && !table.masks(table.here(), viewer));
}

std::size_t Stage::fields_presented() const {
    const auto& presented = session_.attention().presented;
    const auto found = presented.find(session_.active_game());
    return found == presented.end() ? 0 : found->second.size();
}

void Stage::forward() {
    if (!player_.at_end()) {
        show(player_.forward(session_.bench(), answer_, session_.texts()));
    }
}

void Stage::back() {
    if (player_.index() > 0 || strayed()) {
        jump(player_.index() - (strayed() ? 0 : 1));
    }
}

void Stage::update() {
    if (player_.language() != session_.texts().language()) {
        show(player_.speak(session_.texts().language()));
    }
    // The exercise is real play, so there the clock starts with the first move.
    if (!player_.page().exercise) {
        session_.clock().hold();
    }
}

void Stage::show(Staging staging) {
    if (staging.bench) {
        session_.borrow(std::move(*staging.bench));
    }
    // This machine's dictionary may refuse a word that the lesson's author could play.
    if (!std::ranges::all_of(staging.moves, [&](const Command& move) { return session_.run(move).has_value(); })) {
        session_.borrow(*player_.jump(player_.index()).bench);
    }
    session_.clock().hold();
    generation_ = session_.generation();
    ++showing_;
    const Truth* question = player_.question();
    answer_ = {.colours = std::vector(question != nullptr ? question->tiles.size() : 0, Figure::Tone::plain)};
    direct_attention();
    direct_class_screen();
}

void Stage::direct_attention() {
    const Page& page = player_.page();
    Attention& attention = session_.attention();
    attention.highlighted.resize(page.highlights.size());
    std::ranges::transform(page.highlights, attention.highlighted.begin(), &Lined<std::string>::value);
    attention.predicting = player_.question() != nullptr;
    attention.question.reset();
    session_.show_panel("inspector");
    if (!player_.explained().empty()) {
        session_.ask(session_.active_game(), player_.explained());
    }
    if (!page.panel.empty()) {
        session_.show_panel(page.panel);
    }
    session_.show_panel("lesson");
}

void Stage::direct_class_screen() {
    Attention& attention = session_.attention();
    std::vector<std::string> paths = attention.highlighted;
    // An explanation opens with its field's value, and the room is needed for the rest of it.
    std::erase(paths, player_.explained());
    attention.presented = {{std::string(session_.active_game()), std::move(paths)}};
    attention.question_presented = !player_.explained().empty();
}

} // namespace retroscena::lesson
