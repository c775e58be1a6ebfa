-- AlterTable
ALTER TABLE "Account" ADD COLUMN "disabledAt" DATETIME;
ALTER TABLE "Account" ADD COLUMN "passwordHash" TEXT;
ALTER TABLE "Account" ADD COLUMN "usedAtMost" REAL;

-- AlterTable
ALTER TABLE "Board" ADD COLUMN "difficulty" TEXT;

-- AlterTable
ALTER TABLE "BoardTag" ADD COLUMN "name" TEXT;
ALTER TABLE "BoardTag" ADD COLUMN "ownerId" TEXT;
ALTER TABLE "BoardTag" ADD COLUMN "visibility" TEXT;

-- CreateTable
CREATE TABLE "Session" (
    "secretHash" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "mayResetPasswordUntil" DATETIME,
    "lastUsedAt" DATETIME NOT NULL,
    CONSTRAINT "Session_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SignInLink" (
    "secretHash" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "SignInLink_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BoardWord" (
    "boardId" TEXT NOT NULL,
    "word" TEXT NOT NULL,

    PRIMARY KEY ("boardId", "word"),
    CONSTRAINT "BoardWord_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Revision" (
    "boardId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "tags" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "rows" INTEGER NOT NULL,
    "columns" INTEGER NOT NULL,
    "quotaBytes" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "replacedAt" DATETIME NOT NULL,

    PRIMARY KEY ("boardId", "version"),
    CONSTRAINT "Revision_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Revision_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Puzzle" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DeletedBoard" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "tags" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "rows" INTEGER NOT NULL,
    "columns" INTEGER NOT NULL,
    "moves" INTEGER NOT NULL,
    "difficulty" TEXT,
    "quotaBytes" INTEGER NOT NULL,
    "forkedFromId" TEXT,
    "entries" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "deletedAt" DATETIME NOT NULL,
    CONSTRAINT "DeletedBoard_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DeletedBoard_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Puzzle" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "opensAt" DATETIME NOT NULL,
    "closesAt" DATETIME,
    "hoursBetweenPuzzles" INTEGER,
    "reveal" TEXT NOT NULL,
    "maxAttempts" INTEGER,
    "showStandings" BOOLEAN NOT NULL,
    "puzzleCount" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "quotaBytes" REAL NOT NULL,
    CONSTRAINT "Challenge_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ChallengePuzzle" (
    "challengeId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "rows" INTEGER NOT NULL,
    "columns" INTEGER NOT NULL,

    PRIMARY KEY ("challengeId", "number"),
    CONSTRAINT "ChallengePuzzle_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ChallengePuzzle_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Puzzle" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "challengeId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "marks" TEXT NOT NULL,
    "standing" TEXT NOT NULL,
    CONSTRAINT "Player_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "playerId" TEXT NOT NULL,
    "puzzle" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "keyHash" TEXT,
    "rolls" TEXT NOT NULL,
    "finished" BOOLEAN NOT NULL,
    "optimal" BOOLEAN NOT NULL,
    "firstMistake" INTEGER,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("playerId", "puzzle", "number"),
    CONSTRAINT "Attempt_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Session_ownerId_idx" ON "Session"("ownerId");

-- CreateIndex
CREATE INDEX "SignInLink_ownerId_idx" ON "SignInLink"("ownerId");

-- CreateIndex
CREATE INDEX "BoardWord_word_boardId_idx" ON "BoardWord"("word", "boardId");

-- CreateIndex
CREATE INDEX "Revision_ownerId_replacedAt_quotaBytes_idx" ON "Revision"("ownerId", "replacedAt", "quotaBytes");

-- CreateIndex
CREATE INDEX "Revision_hash_idx" ON "Revision"("hash");

-- CreateIndex
CREATE INDEX "DeletedBoard_ownerId_deletedAt_id_idx" ON "DeletedBoard"("ownerId", "deletedAt", "id");

-- CreateIndex
CREATE INDEX "DeletedBoard_deletedAt_idx" ON "DeletedBoard"("deletedAt");

-- CreateIndex
CREATE INDEX "DeletedBoard_hash_idx" ON "DeletedBoard"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "Challenge_code_key" ON "Challenge"("code");

-- CreateIndex
CREATE INDEX "Challenge_ownerId_id_idx" ON "Challenge"("ownerId", "id");

-- CreateIndex
CREATE INDEX "ChallengePuzzle_hash_idx" ON "ChallengePuzzle"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "Player_secretHash_key" ON "Player"("secretHash");

-- CreateIndex
CREATE INDEX "Player_challengeId_standing_id_idx" ON "Player"("challengeId", "standing", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Player_challengeId_nameKey_key" ON "Player"("challengeId", "nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_playerId_keyHash_key" ON "Attempt"("playerId", "keyHash");

-- CreateIndex
CREATE INDEX "Board_ownerId_updatedAt_id_idx" ON "Board"("ownerId", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Board_visibility_updatedAt_id_idx" ON "Board"("visibility", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Board_difficulty_id_idx" ON "Board"("difficulty", "id");

-- CreateIndex
CREATE INDEX "BoardTag_ownerId_visibility_tagKey_name_idx" ON "BoardTag"("ownerId", "visibility", "tagKey", "name");

-- CreateIndex
CREATE INDEX "BoardTag_visibility_tagKey_name_idx" ON "BoardTag"("visibility", "tagKey", "name");

-- CreateIndex
CREATE INDEX "Collection_ownerId_updatedAt_id_idx" ON "Collection"("ownerId", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Collection_visibility_nameKey_id_idx" ON "Collection"("visibility", "nameKey", "id");

-- CreateIndex
CREATE INDEX "Collection_visibility_updatedAt_id_idx" ON "Collection"("visibility", "updatedAt", "id");
