#include "content/roster_file.hpp"

#include "base/letters.hpp"
#include "content/document.hpp"

namespace retroscena {
namespace {

constexpr DocumentFormat roster_format{.name = "retroscena-roster", .version = 1};
constexpr std::size_t most_per_side = 3;
constexpr int most_power = 1'000'000;

Result<Roster> playable(Roster roster) {
    if (trimmed(roster.name).empty()) {
        return refuse("document.empty", "name");
    }
    if (roster.heroes.empty()) {
        return refuse("document.empty", "heroes");
    }
    if (roster.heroes.size() > most_per_side || roster.foes.size() > most_per_side) {
        return refuse("roster_file.too_many", most_per_side);
    }
    return roster;
}

} // namespace

Result<Roster> parse_roster(std::string_view bytes) {
    auto document = Document::parse(bytes, roster_format);
    if (!document) {
        return pass_on(document);
    }
    const Roster usual;
    Roster roster{.name = document->text("name"),
                  .heroes = document->texts("heroes"),
                  .foes = document->texts("foes"),
                  .fire = document->number("fire", usual.fire, 0, most_power),
                  .ice = document->number("ice", usual.ice, 0, most_power),
                  .strike = document->number("strike", usual.strike, 0, most_power)};
    return document->check().and_then([&] { return playable(std::move(roster)); });
}

std::string print_roster(const Roster& roster) {
    return print_document(roster_format, {{"name", roster.name},
                                          {"heroes", roster.heroes},
                                          {"foes", roster.foes},
                                          {"fire", roster.fire},
                                          {"ice", roster.ice},
                                          {"strike", roster.strike}});
}

} // namespace retroscena
