#include "homework/exercise.hpp"

#include "base/strings.hpp"
#include "games/combat/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace retroscena::homework {
namespace {

constexpr int random_trials = 9;

Order defend(int damage) {
    return {"defend", damage};
}

Order set(std::string_view ability, int power) {
    return {"setability " + std::string(ability), power};
}

/// Makes the trials. What a probe does not fix is drawn, so that a program cannot learn the answers by heart.
class Setter {
public:
    explicit Setter(std::uint64_t seed) : rng_(seed) {
        add_examples();
        add_warriors();
        add_mages();
        add_archers();
        add_health();
        add_oddities();
        for (int i = 0; i < random_trials; ++i) {
            add_random(combat::kind_names[i % combat::kind_names.size()]);
        }
    }

    std::vector<Trial> take() { return std::move(trials_); }

private:
    Trial& add(std::string_view topic, std::string_view kind, int defence, std::vector<Order> orders) {
        constexpr std::array<std::string_view, 6> names{"Bradamante", "Orlando", "Morgana",
                                                        "Astolfo",    "Marfisa", "Merlino"};
        trials_.push_back({message(topic), std::string(kind), std::string(rng_.pick(names)), rng_.between(500, 900),
                           rng_.between(6, 40), defence, std::move(orders)});
        return trials_.back();
    }

    void add_examples() {
        const auto example = [](int number) { return message("homework.topic.example", number); };
        const std::vector<Order> warrior{status_, attack_, defend(20), status_, defend(100)};
        const std::vector<Order> mage{attack_, use_, set("fire", 30), use_, set("ice", 25), use_, defend(40)};
        trials_.push_back({example(1), "warrior", "Thorin", 100, 15, 8, warrior});
        trials_.push_back({example(2), "mage", "Gandalf", 80, 25, 10, mage, 1});
        trials_.push_back({example(3), "archer", "Legolas", 90, 18, 15, {status_, attack_, defend(24), status_}});
    }

    /// Blows from just over what a defence stops down to nothing.
    [[nodiscard]] std::vector<Order> weak_blows(int stopped) const {
        return {defend(stopped + 2), defend(stopped + 1), defend(stopped), defend(stopped - 1), defend(0), status_};
    }

    void add_warriors() {
        const int armor = rng_.between(5, 20);
        add("homework.topic.minimum", "warrior", armor, weak_blows(armor));
        add("homework.topic.zero", "warrior", 0, {attack_, defend(rng_.between(2, 50)), status_}).offence = 0;
    }

    void add_mages() {
        const int half = rng_.between(3, 12);
        const auto power = [this] { return rng_.between(2, 99); };
        add("homework.topic.minimum", "mage", 2 * half, weak_blows(half));
        // Rounding to the nearest even number hides behind one of any two odd numbers in a row.
        for (const int odd : {2 * half + 1, 2 * half + 3}) {
            add("homework.topic.odd", "mage", odd, {attack_, defend(rng_.between(30, 60)), status_});
        }
        add("homework.topic.no_ability", "mage", half, {use_, attack_, use_, status_});
        for (const std::string_view ability : {"fire", "ice", "strike"}) {
            add("homework.topic.ability", "mage", half, {set(ability, power()), use_, use_, attack_, status_});
        }
        add("homework.topic.swap", "mage", half,
            {set("strike", 3), set("ice", power()), use_, set("fire", power()), use_, set("fire", 0), use_,
             set("strike", 1), use_});
    }

    void add_archers() {
        const int even = 4 * rng_.between(3, 15);
        for (const int evasion : {9, 10, 11}) {
            add("homework.topic.evasion", "archer", evasion, {attack_, defend(even), status_});
        }
        std::vector<Order> remainders;
        remainders.reserve(9);
        for (int more = 0; more < 8; ++more) {
            remainders.push_back(defend(even + more));
        }
        remainders.push_back(status_);
        add("homework.topic.remainders", "archer", rng_.between(11, 30), remainders);
        for (const int evasion : {10, 11}) {
            add("homework.topic.minimum", "archer", evasion, weak_blows(2));
        }
    }

    void add_health() {
        const int health = rng_.between(20, 90);
        add("homework.topic.health_zero", "warrior", 0, {defend(health - 1), status_, defend(1), status_, attack_})
            .health = health;
        for (const std::string_view kind : combat::kind_names) {
            add("homework.topic.overkill", kind, 4, {defend(health + 40), status_, defend(12), status_, attack_})
                .health = health;
        }
    }

    void add_oddities() {
        add("homework.topic.name", "warrior", 3, {status_, attack_, defend(9)}).name = "Guidon il Selvaggio";
        add("homework.topic.name", "archer", 3, {status_, attack_, defend(9)}).name = "Niccolò";
        add("homework.topic.no_actions", "mage", 3, {});
        Trial& giant = add("homework.topic.large", "mage", 70'001, {attack_, defend(900'000), status_});
        giant.health = giant.offence = combat::largest_number;
    }

    void add_random(std::string_view kind) {
        std::vector<Order> orders(rng_.between(8, 16));
        for (Order& order : orders) {
            const std::array<Order, 6> choices{status_,
                                               attack_,
                                               defend(rng_.between(0, 25)),
                                               defend(rng_.between(10, 90)),
                                               use_,
                                               set(combat::ability_names[rng_.between(1, 3)], rng_.between(1, 60))};
            order = choices[rng_.below(kind == "mage" ? 6 : 4)];
        }
        orders.push_back(status_);
        const int defence = rng_.between(0, 24);
        add("homework.topic.random", kind, defence, orders).health = rng_.between(30, 250);
    }

    Rng rng_;
    std::vector<Trial> trials_;
    Order status_{"status"};
    Order attack_{"attack"};
    Order use_{"useability"};
};

/// Feeds a whole trial, and returns what the product itself prints.
std::vector<RightLine> feed(combat::Protocol& protocol, const Trial& trial) {
    const std::string input = trial.input();
    std::vector<RightLine> printed;
    for (const std::string_view line : lines_of(input)) {
        if (const auto answer = protocol.feed(line).value()) {
            printed.push_back({*answer, protocol.script().size() - 2});
        }
    }
    return printed;
}

Number taken(const combat::Fighter& fighter, int damage, Reading reading) {
    Trace trace = Trace::switched_on();
    const Number own = combat::defend(fighter, trace.given("damage", damage), trace).value();
    const bool dodged = trace.notes().back().rule == "dodging.taken";
    return dodged && reading[three_quarters] ? std::max(1, damage * 3 / 4) : own;
}

/// Rewrites the lines that another reading changes.
void reread(std::vector<RightLine>& lines, const Trial& trial, Reading reading) {
    using Kind = combat::Event::Kind;
    const std::size_t kind = std::ranges::find(combat::kind_names, trial.kind) - combat::kind_names.begin();
    const combat::Character character{trial.name, trial.health, trial.health};
    const combat::Battle battle{.heroes = {combat::make_fighter(kind, character, trial.offence, trial.defence)}};
    Number health = trial.health;
    for (RightLine& line : lines) {
        const Order& order = trial.orders[line.order];
        if (order.words == "defend") {
            const Number lost = taken(battle.heroes[0], *order.amount, reading);
            health = reading[below_zero] ? health - lost : std::max<Number>(0, health - lost);
            line.text = battle.protocol_line({.kind = Kind::takes, .amount = lost});
        } else if (order.words == "status") {
            line.text = battle.protocol_line({.kind = Kind::status, .maximum = trial.health, .amount = health});
        }
    }
    if (reading[stops_at_count]) {
        const std::size_t count = trial.orders.size() - trial.unannounced;
        std::erase_if(lines, [&](const RightLine& line) { return line.order >= count; });
    }
}

} // namespace

std::string Trial::input() const {
    std::string text =
        fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n", kind, name, health, offence, defence, orders.size() - unannounced);
    for (const Order& order : orders) {
        text += order.amount ? fmt::format("{} {}\n", order.words, *order.amount) : order.words + '\n';
    }
    return text;
}

std::vector<Trial> trials(std::uint64_t seed) {
    return Setter(seed).take();
}

std::vector<RightLine> right_output(const Trial& trial, Reading reading) {
    combat::Protocol protocol;
    std::vector<RightLine> lines = feed(protocol, trial);
    if (reading.any()) {
        reread(lines, trial, reading);
    }
    return lines;
}

std::vector<Command> script_of(const Trial& trial) {
    combat::Protocol protocol;
    feed(protocol, trial);
    return protocol.script();
}

} // namespace retroscena::homework
