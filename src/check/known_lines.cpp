#include "check/known_lines.hpp"

#include <algorithm>
#include <cstring>

namespace hanoi {
namespace {

bool can_run_on(const Item& a, const Item& b) {
    const auto form = [](const Written& move) {
        return std::tuple(move.notation, move.numbered_pegs, move.disc.has_value(),
                          move.disc_may_be_step);
    };
    return form(a.move) == form(b.move) && !a.move.step && !b.move.step && !a.is_heading &&
           !b.is_heading;
}

// Comparisons of a fixed size need no call, and lines differ most near their ends.
bool begins_with(std::string_view text, std::string_view line) {
    constexpr std::size_t step = 16;
    if (line.size() < step) return text.starts_with(line);
    for (std::size_t end = line.size(); end > step; end -= step) {
        if (std::memcmp(&text[end - step], &line[end - step], step) != 0) return false;
    }
    return std::memcmp(text.data(), line.data(), step) == 0;
}

// The size of the line with its end, or 0 if the text opens with anything else.
std::size_t size_in(std::string_view text, std::string_view line) {
    const std::size_t size = line.size();
    if (text.size() < size + 2 || !begins_with(text, line)) return 0;
    if (text[size] == '\n') return size + 1;
    return text[size] == '\r' && text[size + 1] == '\n' ? size + 2 : 0;
}

}  // namespace

MoveRun KnownLines::predict(std::string_view& text) {
    std::string_view rest = text;
    std::size_t count = 0;
    for (std::size_t guess = 0; last_ != nullptr && count < run_.size();) {
        Known* const next = guess < last_->followers.size() ? last_->followers[guess++] : nullptr;
        if (next == nullptr) break;
        if (const std::size_t size = size_in(rest, next->text)) {
            rest.remove_prefix(size);
            run_[count++] = &next->move;
            last_ = next;
            guess = 0;
        }
    }
    text = rest;
    return {run_.data(), count};
}

const Item* KnownLines::find(std::string_view line) {
    const auto found = by_text_.find(line);
    Known* const known = found == by_text_.end() ? nullptr : found->second;
    if (last_ != nullptr && known != nullptr && can_run_on(last_->move, known->move)) {
        auto& followers = last_->followers;
        *std::find_if(followers.begin(), followers.end() - 1, [&](const Known* follower) {
            return follower == nullptr || follower == known;
        }) = known;
    }
    last_ = known;
    return known != nullptr ? &known->move : nullptr;
}

void KnownLines::add(std::string_view line, const Item& move) {
    constexpr std::size_t most_lines = 4096;
    constexpr std::size_t longest = 100;
    if (line.size() > longest || lines_.size() == most_lines || by_text_.contains(line)) return;
    last_ = &lines_.emplace_back(Known{std::string(line), move});
    const std::string_view kept = last_->text;
    last_->move.text = kept.substr(move.text.data() - line.data(), move.text.size());
    by_text_[kept] = last_;
}

}  // namespace hanoi
