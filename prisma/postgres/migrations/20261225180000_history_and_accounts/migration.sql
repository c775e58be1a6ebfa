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
