-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT,
    "oidcIssuer" TEXT,
    "oidcSubject" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "ApiToken_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Puzzle" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "rows" INTEGER NOT NULL,
    "columns" INTEGER NOT NULL,
    "jumps" BLOB NOT NULL,
    "rules" TEXT NOT NULL,
    "releasedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Result" (
    "hash" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "value" TEXT NOT NULL,

    PRIMARY KEY ("hash", "kind"),
    CONSTRAINT "Result_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Puzzle" ("hash") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Board" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "description" TEXT,
    "tags" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "hash" TEXT NOT NULL,
    "rows" INTEGER NOT NULL,
    "columns" INTEGER NOT NULL,
    "moves" INTEGER NOT NULL,
    "quotaBytes" INTEGER NOT NULL,
    "forkedFromId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Board_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Board_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Puzzle" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Board_forkedFromId_fkey" FOREIGN KEY ("forkedFromId") REFERENCES "Board" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BoardTag" (
    "tagKey" TEXT NOT NULL,
    "boardId" TEXT NOT NULL,

    PRIMARY KEY ("tagKey", "boardId"),
    CONSTRAINT "BoardTag_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Collection" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "description" TEXT,
    "visibility" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "forkedFromId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Collection_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Collection_forkedFromId_fkey" FOREIGN KEY ("forkedFromId") REFERENCES "Collection" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CollectionEntry" (
    "collectionId" TEXT NOT NULL,
    "boardId" TEXT NOT NULL,
    "position" TEXT NOT NULL,

    PRIMARY KEY ("collectionId", "boardId"),
    CONSTRAINT "CollectionEntry_collectionId_fkey" FOREIGN KEY ("collectionId") REFERENCES "Collection" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "CollectionEntry_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ShareLink" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "boardId" TEXT,
    "collectionId" TEXT,
    "label" TEXT,
    "secretHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME,
    CONSTRAINT "ShareLink_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ShareLink_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ShareLink_collectionId_fkey" FOREIGN KEY ("collectionId") REFERENCES "Collection" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_nameKey_key" ON "Account"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Account_oidcIssuer_oidcSubject_key" ON "Account"("oidcIssuer", "oidcSubject");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_secretHash_key" ON "ApiToken"("secretHash");

-- CreateIndex
CREATE INDEX "ApiToken_ownerId_idx" ON "ApiToken"("ownerId");

-- CreateIndex
CREATE INDEX "Puzzle_releasedAt_idx" ON "Puzzle"("releasedAt");

-- CreateIndex
CREATE INDEX "Board_ownerId_id_quotaBytes_idx" ON "Board"("ownerId", "id", "quotaBytes");

-- CreateIndex
CREATE INDEX "Board_ownerId_moves_id_idx" ON "Board"("ownerId", "moves", "id");

-- CreateIndex
CREATE INDEX "Board_visibility_nameKey_id_idx" ON "Board"("visibility", "nameKey", "id");

-- CreateIndex
CREATE INDEX "Board_visibility_id_idx" ON "Board"("visibility", "id");

-- CreateIndex
CREATE INDEX "Board_visibility_moves_id_idx" ON "Board"("visibility", "moves", "id");

-- CreateIndex
CREATE INDEX "Board_hash_idx" ON "Board"("hash");

-- CreateIndex
CREATE INDEX "Board_forkedFromId_idx" ON "Board"("forkedFromId");

-- CreateIndex
CREATE UNIQUE INDEX "Board_ownerId_nameKey_key" ON "Board"("ownerId", "nameKey");

-- CreateIndex
CREATE INDEX "BoardTag_boardId_idx" ON "BoardTag"("boardId");

-- CreateIndex
CREATE INDEX "Collection_ownerId_id_idx" ON "Collection"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Collection_visibility_id_idx" ON "Collection"("visibility", "id");

-- CreateIndex
CREATE INDEX "Collection_forkedFromId_idx" ON "Collection"("forkedFromId");

-- CreateIndex
CREATE UNIQUE INDEX "Collection_ownerId_nameKey_key" ON "Collection"("ownerId", "nameKey");

-- CreateIndex
CREATE INDEX "CollectionEntry_boardId_idx" ON "CollectionEntry"("boardId");

-- CreateIndex
CREATE UNIQUE INDEX "CollectionEntry_collectionId_position_key" ON "CollectionEntry"("collectionId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "ShareLink_secretHash_key" ON "ShareLink"("secretHash");

-- CreateIndex
CREATE INDEX "ShareLink_ownerId_idx" ON "ShareLink"("ownerId");

-- CreateIndex
CREATE INDEX "ShareLink_boardId_idx" ON "ShareLink"("boardId");

-- CreateIndex
CREATE INDEX "ShareLink_collectionId_idx" ON "ShareLink"("collectionId");
