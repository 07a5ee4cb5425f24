#pragma once

#include "base/result.hpp"

#include <map>
#include <optional>
#include <variant>

namespace retroscena {

/// What a member of a small JSON file holds. `std::monostate` stands for anything else, such as a fraction.
using DocumentValue = std::variant<std::monostate, bool, std::int64_t, std::string, std::vector<std::string>>;

struct DocumentFormat {
    std::string_view name; ///< The "format" member, which tells one kind of file from another.
    int version = 1;       ///< The newest that can be read, and the one that is written.
};

/// Reads a JSON object of plain members. It keeps the first fault, so a caller reads them all and checks once.
class Document {
public:
    static Result<Document> parse(std::string_view bytes, DocumentFormat format);

    /// A member that is missing or null gives the fallback; with no fallback, that is a fault.
    std::string text(std::string_view key, const std::optional<std::string>& fallback = std::nullopt);
    std::vector<std::string> texts(std::string_view key);
    bool flag(std::string_view key, bool fallback);
    int number(std::string_view key, std::optional<int> fallback, int least, int most);

    /// The first fault. A member that nobody read is one too, since it is most likely misspelt.
    [[nodiscard]] Result<void> check() const;

private:
    template <class T>
    T take(std::string_view key, const std::optional<T>& fallback, std::string_view wrong_type);
    void fail(Message why);

    std::map<std::string, DocumentValue, std::less<>> unread_;
    std::optional<Message> fault_;
};

/// The format, the version and then the members in the order given, indented for a person to edit.
std::string print_document(DocumentFormat format, const std::vector<std::pair<std::string, DocumentValue>>& members);

} // namespace retroscena
