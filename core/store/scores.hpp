#pragma once

#include "base/result.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

namespace retroscena {

class ScoreDatabase;

struct StoredRound {
    std::string id; ///< Random, so that the results of many computers merge without duplicates.
    std::string game;
    std::string player;
    std::string word;
    bool won = false;
    int score = 0;
    bool assisted = false;
    int attempts = 0; ///< How many were used.
    std::string list;
    std::int64_t played_at = 0; ///< Seconds since 1970, UTC.

    bool operator==(const StoredRound&) const = default;
};

/// What is left unset matches every round.
struct ScoreFilter {
    std::optional<std::string> game;
    std::optional<std::string> list;

    bool operator==(const ScoreFilter&) const = default;
};

/// The rounds in a data folder's scores.sqlite, which the first write creates.
///
/// Each call is one transaction on a connection of its own. So several programs can share the file, and a failure
/// lasts no longer than its cause. Within one program, call it from one thread.
class Scores {
public:
    explicit Scores(const std::filesystem::path& data_dir) : path_(data_dir / "scores.sqlite") {}

    /// Gives the round a new id and returns it. By then the round is on the disk.
    Result<std::string> add(StoredRound round);

    /// Adds the rounds whose ids are not stored yet, all or none, and counts them.
    Result<int> merge(const std::vector<StoredRound>& rounds);

    /// Unassisted rounds first, then by score, then the earlier one.
    Result<std::vector<StoredRound>> best(const ScoreFilter& filter = {});

    /// In the order they were played.
    Result<std::vector<StoredRound>> history(const ScoreFilter& filter = {});

    /// The lists that occur in the matching rounds, for a filter to choose from.
    Result<std::vector<std::string>> lists(const ScoreFilter& filter = {});

    Result<void> remove_round(const std::string& id);
    Result<void> remove_player(const std::string& player);

    /// Changes whenever any program writes. It reads four bytes and never waits for a lock.
    [[nodiscard]] std::uint32_t revision() const;

    /// Says, once, that a damaged file was set aside.
    std::optional<Message> take_notice();

private:
    enum class Access { read, write };
    using Work = std::function<void(ScoreDatabase&)>;

    Result<void> transact(Access access, const Work& work);
    ScoreDatabase attempt(Access access, const Work& work) const;
    Result<std::vector<StoredRound>> rounds(const ScoreFilter& filter, const std::string& order);

    std::filesystem::path path_;
    std::optional<Message> notice_;
};

} // namespace retroscena
