#include "engine/workbench.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace retroscena {
namespace {

constexpr std::array<Usage, 11> engine_commands{{
    {"new", "GAME [key=value…]"},
    {"next", ""},
    {"use", "GAME"},
    {"wait", "MS"},
    {"reveal", ""},
    {"assist", "REASON…"},
    {"set", "PATH VALUE"},
    {"undo", ""},
    {"redo", ""},
    {"seek", "N"},
    {"branch", "N"},
}};

/// A drawn seed is short enough to read out to a class.
constexpr int drawn_seeds = 1'000'000;

constexpr Number longest_wait = 1'000'000'000'000;

const Usage* usage_of(std::span<const Usage> usages, std::string_view verb) {
    const auto found = std::ranges::find(usages, verb, &Usage::verb);
    return found == usages.end() ? nullptr : &*found;
}

Result<Place> destination(const Timeline& timeline, const Command& command) {
    const Place here = timeline.here();
    if (command.verb == "undo") {
        return here.step > 0 ? Result<Place>(here.before()) : refuse("history.at_start");
    }
    if (command.verb == "redo") {
        const Place after{here.line, here.step + 1};
        return timeline.has(after) ? Result<Place>(after) : refuse("history.at_end");
    }
    if (command.verb == "seek") {
        return parse_number(command.arguments[0], 0, timeline.last_step()).map([&](Number step) {
            return Place{here.line, static_cast<int>(step)};
        });
    }
    return parse_number(command.arguments[0], 0, std::ssize(timeline.lines()) - 1).map([&](Number line) {
        return Place{static_cast<int>(line), timeline.lines()[line].last()};
    });
}

} // namespace

Workbench::Workbench(Catalogue catalogue, const Library& library, std::uint64_t entropy)
    : catalogue_(catalogue), library_(&library), seeds_(entropy), tables_(catalogue.begin(), catalogue.end()) {}

std::span<const Usage> Workbench::commands() {
    return engine_commands;
}

Workbench Workbench::cleared() const {
    return {catalogue_, *library_, Rng(seeds_).next()};
}

Result<const Table*> Workbench::table(std::string_view game) const {
    std::vector<std::string> names;
    for (const Table& table : tables_) {
        if (table.game().name == game) {
            return &table;
        }
        names.emplace_back(table.game().name);
    }
    return refuse_unknown("command.unknown_game", game, names);
}

Result<const Table*> Workbench::active() const {
    const Table& table = tables_[active_.value_or(0)];
    if (!table.has_round()) {
        return refuse("command.no_round", table.game().name);
    }
    return &table;
}

std::string Workbench::pending_wait() const {
    return waited_ > 0 ? "wait " + std::to_string(waited_) : "";
}

Result<Effects> Workbench::run(const Command& command) {
    return run_and_record(command, false);
}

Result<Effects> Workbench::replay(const Command& command) {
    return run_and_record(command, true);
}

Result<Effects> Workbench::run_and_record(const Command& command, bool replaying) {
    auto effects = check_printable(command).and_then([&] { return dispatch(command, replaying); });
    if (effects && command.verb != "wait") {
        if (waited_ > 0) {
            journal_.push_back(pending_wait());
            waited_ = 0;
        }
        journal_.push_back(line_of(effects->recorded.value_or(command)));
    }
    return effects;
}

Result<Effects> Workbench::dispatch(const Command& command, bool replaying) {
    const std::string& verb = command.verb;
    const Usage* own = usage_of(engine_commands, verb);
    if (const auto called_right = own != nullptr ? own->check(command) : Result<void>(); !called_right) {
        return pass_on(called_right);
    }
    if (verb == "new" || verb == "use") {
        return open_game(command);
    }
    if (const auto playing = active(); !playing) {
        return pass_on(playing);
    }
    Table& table = tables_[*active_];
    if (own == nullptr) {
        const Usage* move = usage_of(table.game().moves, verb);
        if (move == nullptr) {
            return refuse("command.not_a_move", excerpt(verb), table.game().name);
        }
        return move->check(command).and_then([&] { return table.play(command, *library_, replaying); });
    }
    if (verb == "next") {
        return table.deal_next(*library_);
    }
    if (verb == "wait") {
        return wait(table, command.arguments[0]);
    }
    if (verb == "set") {
        return table.edit(command.arguments[0], command.arguments[1]);
    }
    if (verb == "reveal") {
        table.reveal();
        return Effects{};
    }
    if (verb == "assist") {
        table.assist(message("help_given.other", excerpt(join(command.arguments, " "))));
        return Effects{};
    }
    return destination(table.timeline(), command).map([&](Place place) {
        table.go_to(place);
        return Effects{};
    });
}

Result<Effects> Workbench::open_game(const Command& command) {
    const auto found = table(command.arguments[0]);
    auto settings = Options::parse(std::span(command.arguments).subspan(1));
    if (!found || !settings) {
        return found ? pass_on(settings) : pass_on(found);
    }
    const std::size_t index = *found - tables_.data();
    if (!settings->has("seed")) {
        settings->add("seed", std::to_string(seeds_.below(drawn_seeds)));
    }
    auto effects = command.verb == "new" ? tables_[index].deal(*settings, *library_) : Effects{};
    if (effects) {
        active_ = index;
    }
    return effects;
}

Result<Effects> Workbench::wait(Table& table, std::string_view milliseconds) {
    return parse_number(milliseconds, 0, longest_wait).map([&](Number time) {
        if (table.time_left()) {
            waited_ = std::min(waited_ + time, longest_wait);
        }
        return table.wait(time);
    });
}

Result<void> Workbench::preview(const std::string& path, const std::string& value) {
    return active().and_then([&](const Table*) { return tables_[*active_].preview(path, value); });
}

void Workbench::end_preview() {
    std::ranges::for_each(tables_, &Table::end_preview);
}

void Workbench::stop_scoring() {
    unscored_lines_ = journal_.size();
    std::ranges::for_each(tables_, &Table::stop_scoring);
}

} // namespace retroscena
