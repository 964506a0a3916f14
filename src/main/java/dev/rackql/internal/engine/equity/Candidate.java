package dev.rackql.internal.engine.equity;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.tiles.Rack;

/** A move, what it leaves, and its equity in hundredths of a point. */
public record Candidate(Move move, Rack leave, int equity) {}
