-- CreateEnum
CREATE TYPE "Reveal" AS ENUM ('WHEN_DONE', 'WHEN_CLOSED', 'NEVER');

-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "disabledAt" TIMESTAMP(3),
ADD COLUMN     "passwordHash" TEXT COLLATE "C",
ADD COLUMN     "usedAtMost" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "Board" ADD COLUMN     "difficulty" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "BoardTag" ADD COLUMN     "name" TEXT COLLATE "C",
ADD COLUMN     "ownerId" TEXT COLLATE "C",
ADD COLUMN     "visibility" "Visibility";

-- CreateTable
CREATE TABLE "Session" (
    "secretHash" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "mayResetPasswordUntil" TIMESTAMP(3),
    "lastUsedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("secretHash")
);

-- CreateTable
CREATE TABLE "SignInLink" (
    "secretHash" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignInLink_pkey" PRIMARY KEY ("secretHash")
);

-- CreateTable
CREATE TABLE "BoardWord" (
    "boardId" TEXT COLLATE "C" NOT NULL,
    "word" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "BoardWord_pkey" PRIMARY KEY ("boardId","word")
);

-- CreateTable
CREATE TABLE "Revision" (
    "boardId" TEXT COLLATE "C" NOT NULL,
    "version" INTEGER NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "description" TEXT COLLATE "C",
    "tags" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "rows" INTEGER NOT NULL,
    "columns" INTEGER NOT NULL,
    "quotaBytes" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "replacedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("boardId","version")
);

-- CreateTable
CREATE TABLE "DeletedBoard" (
    "id" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "description" TEXT COLLATE "C",
    "tags" TEXT COLLATE "C" NOT NULL,
    "version" INTEGER NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "rows" INTEGER NOT NULL,
    "columns" INTEGER NOT NULL,
    "moves" INTEGER NOT NULL,
    "difficulty" TEXT COLLATE "C",
    "quotaBytes" INTEGER NOT NULL,
    "forkedFromId" TEXT COLLATE "C",
    "entries" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "deletedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "DeletedBoard_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "code" TEXT COLLATE "C" NOT NULL,
    "opensAt" TIMESTAMP(3) NOT NULL,
    "closesAt" TIMESTAMP(3),
    "hoursBetweenPuzzles" INTEGER,
    "reveal" "Reveal" NOT NULL,
    "maxAttempts" INTEGER,
    "showStandings" BOOLEAN NOT NULL,
    "puzzleCount" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "quotaBytes" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChallengePuzzle" (
    "challengeId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "rows" INTEGER NOT NULL,
    "columns" INTEGER NOT NULL,

    CONSTRAINT "ChallengePuzzle_pkey" PRIMARY KEY ("challengeId","number")
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT COLLATE "C" NOT NULL,
    "challengeId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "secretHash" TEXT COLLATE "C" NOT NULL,
    "marks" TEXT COLLATE "C" NOT NULL,
    "standing" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "puzzle" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "keyHash" TEXT COLLATE "C",
    "rolls" TEXT COLLATE "C" NOT NULL,
    "finished" BOOLEAN NOT NULL,
    "optimal" BOOLEAN NOT NULL,
    "firstMistake" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("playerId","puzzle","number")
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

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignInLink" ADD CONSTRAINT "SignInLink_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BoardWord" ADD CONSTRAINT "BoardWord_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Revision" ADD CONSTRAINT "Revision_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Revision" ADD CONSTRAINT "Revision_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Puzzle"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DeletedBoard" ADD CONSTRAINT "DeletedBoard_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DeletedBoard" ADD CONSTRAINT "DeletedBoard_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Puzzle"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChallengePuzzle" ADD CONSTRAINT "ChallengePuzzle_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChallengePuzzle" ADD CONSTRAINT "ChallengePuzzle_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Puzzle"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
