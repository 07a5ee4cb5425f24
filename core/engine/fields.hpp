#pragma once

#include "engine/options.hpp"
#include "engine/trace.hpp"
#include "engine/view.hpp"

#include <functional>
#include <optional>

namespace retroscena {

/// A game names its fields once, to one of these. What happens then depends on why it was asked: all of them are
/// read for the inspector, or one is read with the trace on for `why`, or one is written for `set`.
class Fields {
public:
    /// Reads every field.
    Fields() = default;

    /// Reads one field, through a trace if one is given.
    static Fields reading(std::string_view path, Trace trace = {});

    /// Writes one stored field.
    static Fields writing(std::string_view path, std::string_view value);

    // Stored fields.
    Field& number(std::string path, int& value, int least, int most);
    Field& flag(std::string path, bool& value);
    Field& text(std::string path, std::string& value, std::string (*tidy)(std::string_view) = nullptr);

    template <class Enum>
    Field& choice(std::string path, Enum& value, Names names) {
        auto index = static_cast<std::size_t>(value);
        Field& field = choice_index(std::move(path), index, names);
        value = static_cast<Enum>(index);
        return field;
    }

    /// A derived field. The rule takes a trace and returns a Term, a bool or a text.
    template <class Rule>
    Field& derived(std::string path, Rule rule) {
        return wants(path) ? add_derived(std::move(path), std::invoke(rule, trace_)) : unwanted_;
    }

    /// The same, for a rule that is a method of the state.
    template <class State, class Method>
    Field& derived(std::string path, const State* state, Method rule) {
        return derived(std::move(path), [&](Trace& trace) { return std::invoke(rule, state, trace); });
    }

    Field& reported(std::string path, std::string_view value, Message wording = {});
    void list(std::string path, std::size_t length);

    /// False if no field under this path was asked for, so that a game with many can pass over them.
    [[nodiscard]] bool wants_any_of(std::string_view owner) const { return !only_ || only_->starts_with(owner); }

    [[nodiscard]] std::vector<Field>& found() { return found_; }
    [[nodiscard]] const Trace& trace() const { return trace_; }

    /// Whether the value to be written was acceptable.
    [[nodiscard]] const Result<void>& verdict() const { return verdict_; }

private:
    [[nodiscard]] bool wants(std::string_view path) const { return !only_ || *only_ == path; }
    Field& add(std::string path, std::string value, Field::Type type, Field::Source source);
    Field& add_derived(std::string path, const Term& value);
    Field& add_derived(std::string path, bool value);
    Field& add_derived(std::string path, std::string value);
    Field& choice_index(std::string path, std::size_t& index, Names names);

    template <class T>
    void write(std::string_view path, T& value, auto parse);

    std::optional<std::string> only_;
    std::optional<std::string> new_value_;
    Trace trace_;
    std::vector<Field> found_;
    Field unwanted_;
    Result<void> verdict_;
};

} // namespace retroscena
