#include "engine/term.hpp"

namespace retroscena {
namespace {

Input sign_of(std::string_view text) {
    return {.value = std::string(text)};
}

} // namespace

Formula Term::formula() const {
    return remembers() ? formula_ : Formula{sign_of(std::to_string(value_))};
}

void Term::append(const Term& operand, bool bracketed) {
    if (bracketed) {
        formula_.push_back(sign_of("("));
    }
    const Formula pieces = operand.formula();
    formula_.insert(formula_.end(), pieces.begin(), pieces.end());
    remarks_.insert(remarks_.end(), operand.remarks_.begin(), operand.remarks_.end());
    if (bracketed) {
        formula_.push_back(sign_of(")"));
    }
}

Term Term::combine(Number value, const Term& left, std::string_view sign, const Term& right, Binding binding) {
    Term result(value);
    if (left.remembers() || right.remembers()) {
        result.binding_ = binding;
        result.append(left, left.binding_ < binding);
        result.formula_.push_back(sign_of(sign));
        result.append(right, right.binding_ <= binding);
    }
    return result;
}

Term operator+(const Term& left, const Term& right) {
    return Term::combine(left.value_ + right.value_, left, " + ", right, Term::Binding::sum);
}

Term operator-(const Term& left, const Term& right) {
    return Term::combine(left.value_ - right.value_, left, " − ", right, Term::Binding::sum);
}

Term operator*(const Term& left, const Term& right) {
    return Term::combine(left.value_ * right.value_, left, " × ", right, Term::Binding::product);
}

Term operator/(const Term& left, const Term& right) {
    Term result = Term::combine(left.value_ / right.value_, left, " / ", right, Term::Binding::product);
    if (const Number remainder = left.value_ % right.value_; result.remembers() && remainder != 0) {
        result.remarks_.push_back(message("remark.remainder", left.value_, right.value_, result.value_, remainder));
    }
    return result;
}

Term operator>(const Term& left, const Term& right) {
    return Term::combine(left.value_ > right.value_ ? 1 : 0, left, " > ", right, Term::Binding::comparison);
}

Term operator>=(const Term& left, const Term& right) {
    return Term::combine(left.value_ >= right.value_ ? 1 : 0, left, " ≥ ", right, Term::Binding::comparison);
}

Term max(const Term& least, const Term& value) {
    const bool too_low = value.value_ < least.value_;
    Term result(too_low ? least.value_ : value.value_);
    if (least.remembers() || value.remembers()) {
        result.formula_.push_back(sign_of("max("));
        result.append(least, false);
        result.formula_.push_back(sign_of(", "));
        result.append(value, false);
        result.formula_.push_back(sign_of(")"));
        if (too_low) {
            result.remarks_.push_back(message("remark.minimum", value.value_, least.value_));
        }
    }
    return result;
}

} // namespace retroscena
