#include <gtest/gtest.h>

#include "reference.hpp"

namespace hanoi {
namespace {

TEST(Count, CrossesSixtyFourBitsBothWays) {
    const Count top = Count::parse("18446744073709551615");
    EXPECT_EQ(top + 1, Count::power_of_two(64));
    EXPECT_EQ((top + 1).to_uint64(), std::nullopt);
    EXPECT_EQ((top + 1 - 1).to_uint64(), UINT64_MAX);
    EXPECT_EQ((top * top).to_string(), "340282366920938463426481119284349108225");
    EXPECT_LT(top, top + 1);
}

TEST(Count, ReadsOnlyDecimalDigits) {
    EXPECT_EQ(Count::parse("010"), 10);
    EXPECT_EQ(Count::parse("000"), 0);
    for (const char* text : {"", "-1", "0x10", "1e3", "3x", " 3"}) {
        EXPECT_THROW(Count::parse(text), InputError) << text;
    }
    EXPECT_THROW(Count(3) - 4, InputError);
}

TEST(Position, CannotBeIllegal) {
    EXPECT_THROW(Position(3, {0, 3}), InputError);
    EXPECT_THROW(Position(2, {0}), InputError);
    EXPECT_THROW(Position::tower(max_discs + 1, 3, 0), LimitError);
    EXPECT_THROW(Puzzle(Position::tower(2, 3, 0), Position::tower(3, 3, 0)), InputError);
}

TEST(ParsePuzzle, EverySpellingOfAPositionIsTheSame) {
    const Position expected(3, {1, 2, 2, 0});
    for (const char* text : {"ACCB", "accb", "1332", " ACCB ", "[[4],[1],[3,2]]",
                             "[[4], [1], [2, 3]]", "[[3],[0],[1,2]]", "[4] [1] [3 2]"}) {
        EXPECT_EQ(parse_puzzle({.from = text}).start(), expected) << text;
    }
    EXPECT_EQ(parse_puzzle({.from = "0221", .first_peg = 0}).start(), expected);
}

TEST(ParsePuzzle, InfersSizeFromEitherEnd) {
    EXPECT_EQ(parse_puzzle({.to = "[[],[],[],[2,1]]"}), Puzzle::tower(2, 4));
    EXPECT_EQ(parse_puzzle({.from = "a", .to = "CC"}), Puzzle::tower(2));
}

TEST(ParsePuzzle, RulesSurviveTheirName) {
    reference::Random random;
    for (int i = 0; i < 200; ++i) {
        const Rules rules = random.rules(random.between(3, 7));
        EXPECT_EQ(parse_puzzle({.discs = 1, .pegs = rules.pegs(), .rules = rules.name()}).rules(),
                  rules);
    }
}

}  // namespace
}  // namespace hanoi
