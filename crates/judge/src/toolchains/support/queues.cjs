// What solutions use of the Queue and Deque that LeetCode provides.
"use strict";

/** @template T */
class Deque {
  /** @param {T[]} items */
  constructor(items = []) {
    this.items = [...items];
  }
  /** @param {T} item */
  pushBack(item) {
    this.items.push(item);
    return this;
  }
  /** @param {T} item */
  pushFront(item) {
    this.items.unshift(item);
    return this;
  }
  popBack = () => this.items.pop() ?? null;
  popFront = () => this.items.shift() ?? null;
  front = () => this.items[0] ?? null;
  back = () => this.items[this.items.length - 1] ?? null;
  size = () => this.items.length;
  isEmpty = () => this.items.length === 0;
  toArray = () => [...this.items];
  enqueue = this.pushBack;
  push = this.pushBack;
  dequeue = this.popFront;
  pop = this.popFront;
}

exports.Deque = Deque;
exports.Queue = Deque;
