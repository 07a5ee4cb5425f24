// Where rounds come from and where they go: dealing, the leaderboard, recordings and recovery.
#include "base/letters.hpp"
#include "base/strings.hpp"
#include "session/session.hpp"

#include <algorithm>
#include <ctime>

namespace retroscena {
namespace {

using Kind = Announcement::Kind;

/// The options worth having again at the next start.
std::vector<std::string> lasting_words(const Game& game, const Options& options) {
    Options lasting;
    for (const auto& [key, value] : options.entries()) {
        const auto option = std::ranges::find(game.options, key, &Option::name);
        if (option != game.options.end() && option->role == Option::Role::setting) {
            lasting.add(key, value);
        }
    }
    return lasting.words();
}

} // namespace

Session::Session(Texts& texts, SessionSetup setup)
    : texts_(texts), library_(std::move(setup.library)), settings_(std::move(setup.settings)),
      data_dir_(std::move(setup.data_dir)), seed_(setup.seed), today_(setup.today),
      bench_(setup.catalogue, library_, seed_ ? *seed_ : setup.entropy), scores_(data_dir_),
      recovery_(data_dir_, std::to_string(setup.entropy)) {
    if (!setup.record.empty()) {
        recorder_.emplace(setup.record);
    }
    interrupted_ = recovery_.find_interrupted(bench_);
    deal_missing();
    bench_.run({"use", {std::string(setup.catalogue.front().name)}});
    bench_.run({"use", {settings_.active_game}});
    replaced();
    clock_ = {};
}

/// A game with a round of the day deals it once for each choice of settings.
Options Session::opening_options(const Game& game, Options options) {
    const std::string choice = std::string(game.name) + ' ' + join(lasting_words(game, options), " ");
    if (game.daily && !options.has("seed") && std::ranges::count(dealt_today_, choice) == 0) {
        dealt_today_.push_back(choice);
        options.add("seed", std::to_string(seed_.value_or(today_)));
    }
    return options;
}

void Session::deal_missing() {
    const auto active = bench_.active();
    const std::string was_active(active ? (*active)->game().name : "");
    const std::size_t lines = bench_.journal().size();
    for (const Table& table : bench_.tables()) {
        const Game& game = table.game();
        if (table.has_round()) {
            continue;
        }
        Options options = Options::parse(settings_.game_options[std::string(game.name)]).value_or(Options());
        if (seed_) {
            options.set("seed", std::to_string(*seed_));
        }
        if (!library_.preferred_list.empty()) {
            options.erase("list");
        }
        if (const auto dealt = bench_.run(new_command(game.name, opening_options(game, options))); !dealt) {
            // The list may have been deleted, or have no word for this game. The built-in content always deals.
            announce(Kind::trouble, message("command.about", game.title(), dealt.error()));
            const std::string preferred = std::exchange(library_.preferred_list, "");
            bench_.run(new_command(game.name, {})).value();
            library_.preferred_list = preferred;
        }
    }
    if (bench_.journal().size() > lines && !was_active.empty()) {
        bench_.run({"use", {was_active}});
    }
}

void Session::deal_untouched_again() {
    const std::string was_active(active_game());
    for (const Table& table : bench_.tables()) {
        const Game& game = table.game();
        const Round& round = table.round();
        const bool untouched = table.timeline().last_step() == round.first_step && !round.help;
        const bool has_secret = std::ranges::any_of(table.view(Viewer::player).fields, &Field::masked);
        const bool follows_language =
            !round.settings.has("list") && !round.settings.has("dealt") && library_.preferred_list.empty();
        if (untouched && has_secret && follows_language) {
            // A round of the day stays one. Any other takes a new seed, or switching back would deal the same word.
            Options settings = round.settings;
            if (!game.daily) {
                settings.erase("seed");
            }
            bench_.run(new_command(game.name, settings));
            arrivals_[std::string(game.name)] = {.serial = ++revision_};
        }
    }
    if (active_game() != was_active) {
        bench_.run({"use", {was_active}});
    }
    changed();
}

Result<Reply> Session::deal(std::string_view game, Options options) {
    options.erase("dealt"); // Whatever the form started from, what it names now was chosen.
    const Game& rules = table(game).game();
    auto reply = run(new_command(game, opening_options(rules, options)));
    if (reply && !borrowed()) {
        settings_.game_options[std::string(game)] = lasting_words(rules, options);
    }
    return reply;
}

void Session::replaced() {
    if (!borrowed()) {
        report_once(recovery_.restart(bench_));
    }
    if (recorder_) {
        if (!recording_lesson_) {
            recorder_->keep_earlier();
        }
        report_once(recorder_->restart(bench_));
    }
    recording_lesson_ = borrowed();
    deal_missing();
    ++generation_;
    arrivals_.clear();
    hidden_again_.clear();
    attention_.question.reset();
    previewing_ = false;
    clock_.hold();
    changed();
}

void Session::changed() {
    ++revision_;
    if (!borrowed()) {
        settings_.active_game = active_game();
        report_once(recovery_.follow(bench_));
    }
    if (recorder_) {
        report_once(recorder_->follow(bench_));
    }
}

void Session::report_once(const Result<void>& written) {
    if (!written && !std::exchange(write_failed_, true)) {
        announce(Kind::trouble, message("session.play_goes_on", written.error()));
    }
}

void Session::borrow(Workbench bench) {
    end_preview();
    if (!borrowed()) {
        own_bench_ = std::move(bench_);
    }
    bench_ = std::move(bench);
    replaced();
}

void Session::give_back() {
    if (borrowed()) {
        bench_ = std::move(*own_bench_);
        own_bench_.reset();
        replaced();
        attention_.highlighted.clear();
    }
}

std::string Session::player() const {
    return trimmed(settings_.player).empty() ? texts_("session.guest") : settings_.player;
}

void Session::store(const Outcome& outcome) {
    unstored_.push_back({.game = outcome.game,
                         .player = player(),
                         .word = outcome.summary.word,
                         .won = outcome.status == Status::won,
                         .score = outcome.score,
                         .assisted = outcome.assisted,
                         .attempts = outcome.summary.attempts_used,
                         .list = outcome.list,
                         .played_at = std::time(nullptr)});
    if (const auto id = store_waiting(); id) {
        stored_ids_[round_id(outcome.game)] = *id;
    } else {
        announce(Kind::trouble, message("session.score_waits", id.error()));
    }
    if (auto notice = scores_.take_notice()) {
        announce(Kind::trouble, std::move(*notice));
    }
}

Result<std::string> Session::store_waiting() {
    Result<std::string> id;
    while (!unstored_.empty() && (id = scores_.add(unstored_.front()))) {
        unstored_.erase(unstored_.begin());
    }
    return id;
}

std::string Session::stored_id(std::string_view game) const {
    const auto found = stored_ids_.find(round_id(game));
    return found == stored_ids_.end() ? "" : found->second;
}

void Session::answer_interrupted(bool take_back) {
    if (interrupted_ && take_back) {
        give_back();
        bench_ = std::move(*interrupted_);
        replaced();
    }
    interrupted_.reset();
    recovery_.discard_found();
}

Result<void> Session::finish(bool on_purpose) {
    changed();
    // A lesson that is still open would give the rounds back later, and so write the recovery file again.
    give_back();
    if (on_purpose) {
        recovery_.discard_own();
    }
    const auto stored = store_waiting();
    return stored ? Result<void>() : refuse("session.scores_lost", stored.error(), unstored_.size());
}

} // namespace retroscena
