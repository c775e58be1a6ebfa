-- AlterTable
ALTER TABLE "Account" ADD COLUMN "disabledAt" DATETIME;
ALTER TABLE "Account" ADD COLUMN "passwordHash" TEXT;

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
CREATE TABLE "Revision" (
    "boardId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "tags" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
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
    "hoursBetweenPuzzles" INTEGER NOT NULL,
    "reveal" TEXT NOT NULL,
    "maxAttempts" INTEGER,
    "showStandings" BOOLEAN NOT NULL,
    "puzzleCount" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "quotaBytes" BIGINT NOT NULL,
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
    "solved" INTEGER NOT NULL,
    "finished" INTEGER NOT NULL,
    "attemptCount" INTEGER NOT NULL,
    "standing" TEXT NOT NULL,
    "quotaBytes" INTEGER NOT NULL,
    CONSTRAINT "Player_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "playerId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "puzzle" INTEGER NOT NULL,
    "key" TEXT,
    "rolls" TEXT NOT NULL,
    "finished" BOOLEAN NOT NULL,
    "optimal" BOOLEAN NOT NULL,
    "firstMistake" INTEGER,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("playerId", "number"),
    CONSTRAINT "Attempt_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Session_ownerId_idx" ON "Session"("ownerId");

-- CreateIndex
CREATE INDEX "SignInLink_ownerId_idx" ON "SignInLink"("ownerId");

-- CreateIndex
CREATE INDEX "Revision_ownerId_replacedAt_idx" ON "Revision"("ownerId", "replacedAt");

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
CREATE UNIQUE INDEX "Attempt_playerId_key_key" ON "Attempt"("playerId", "key");
